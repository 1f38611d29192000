// Where a step may write. Steps come from models and files, so every path is doubted, and so is where its links lead.

import { fold } from '../../base/fold';
import { perObject } from '../../base/per-object';
import { Refusal } from '../../base/refusal';
import { pathFrom } from '../../loader/import-target';
import type { Context } from '../../loader/types';
import { ARCHIVE_FOLDER, type MemoryFolder } from '../../projects/memory-folder';
import { isWalked } from '../../projects/source-tree';
import type { Environment } from '../../store/environment';
import type { Disk } from '../../system/disk/disk';
import { assertInFolder, assertInside } from '../steps/locks';
import { fileName, skillName } from '../steps/names';

export interface Target {
  kind: 'note' | 'rule' | 'skill' | 'instructions';
  path: string;
}

/** What a link among a project's instruction files may lead to, as `CLAUDE.md` often does to `AGENTS.md`. */
const INSTRUCTION_FILE = /\/(?:(?:CLAUDE|CLAUDE\.local|AGENTS|SKILL)\.md|rules\/.+\.md)$/;

const byFolded = perObject((names: readonly string[]) => new Map(names.map((name) => [fold(name), name])));

/** A new name must be usable everywhere. One that is there must be spelled as it is, also where the disk ignores case. */
function checkName(disk: Disk, base: string, path: string): void {
  const name = disk.relative(base, path);
  if (!disk.exists(path) && fileName(name, { folders: true }) !== name.normalize('NFC'))
    throw new Refusal(400, 'tidy.refused.markdown', { path });
  for (const each of disk.ancestors(path).filter((part) => part !== base && disk.contains(base, part))) {
    const [own, names] = [disk.path.basename(each), disk.list(disk.path.dirname(each))];
    const twin = names.includes(own) ? undefined : byFolded(names).get(fold(own));
    if (twin) throw new Refusal(409, 'refused.exists', { path: disk.path.join(each, '..', twin) });
  }
}

export function noteTarget(environment: Environment, folder: MemoryFolder, written: string): Target {
  const { disk, machine } = environment;
  const path = pathFrom(disk, machine.home, folder.folder, written);
  const [first = ''] = disk.relative(folder.folder, path).split('/');
  // Writing to a link would change a file that other places use.
  const isLink = disk.realPath(path) !== disk.ownPath(path);
  if (!disk.contains(folder.folder, path) || fold(first) === ARCHIVE_FOLDER || isLink)
    throw new Refusal(403, 'tidy.refused.mergeTarget', { path });
  checkName(disk, folder.folder, path);
  assertInFolder(disk, folder, path);
  return { kind: 'note', path };
}

/** What a file is to Claude Code, by its name below a `.claude` folder. */
function kindInDotClaude(name: string): Target['kind'] | undefined {
  if (name === 'CLAUDE.md') return 'instructions';
  if (/^rules\/.+\.md$/.test(name)) return 'rule';
  return /^skills\/[^/]+\/SKILL\.md$/.test(name) ? 'skill' : undefined;
}

export function instructionTarget(environment: Environment, { cwd, configDir }: Context, written: string): Target {
  const { disk, machine } = environment;
  const path = pathFrom(disk, machine.home, cwd, written);
  const [folder, real] = [disk.path.dirname(path), disk.realPath(path)];
  const dotClaude = [configDir, disk.path.join(cwd, '.claude')].find((each) => disk.contains(each, path));
  const isClaudeFile =
    /^CLAUDE(?:\.local)?\.md$/.test(disk.path.basename(path)) &&
    disk.contains(cwd, path) &&
    disk.isFolder(folder) &&
    isWalked(fold(disk.relative(cwd, path)));
  const kind = dotClaude ? kindInDotClaude(disk.relative(dotClaude, path)) : isClaudeFile && 'instructions';
  // The user's own links lead where the user wants. A repository's can lead to any file.
  const isUsers = dotClaude === configDir;
  const isKnown = isUsers || INSTRUCTION_FILE.test(real.replaceAll(disk.path.sep, '/'));
  if (!kind || !isKnown) throw new Refusal(403, 'tidy.refused.promoteTarget', { path: kind ? real : path });
  assertInside(environment, isUsers ? real : cwd, path);
  if (kind === 'skill' && !disk.exists(path)) skillName(disk.path.basename(folder));
  if (dotClaude && kind !== 'instructions') checkName(disk, dotClaude, path);
  return { kind, path };
}
