import path from 'node:path';
import { resolveWritten } from '../base/written-path';
import { keyOfLine, type Outdated, type OutdatedCache, outdatedCache } from '../connection/outdated-cache';
import { splitLines } from '../document/lines';
import { findRepository } from '../loader/repository';
import { headsOf } from '../system/git/heads';
import { type Answer, type HookCall, textOf } from './call';
import { hasMemoryName } from './memory-map';
import { refresh } from './refresh';
import { firstFew, say } from './words';

const MAX_ON_READ = 8;

/** A repository chooses its files' names. Only one that looks like a path or an identifier is passed on. */
const isPlainName = (name: string): boolean =>
  name.length <= 200 && name.split(' ').length <= 3 && !/[\p{C}\u2028\u2029`"<>]/u.test(name);

/** The last audit of the project, or of the nearest folder above it in the same repository. */
export function lastAudit({ disk, dataDir, cwd }: HookCall): OutdatedCache | undefined {
  const root = findRepository(disk, cwd)?.root ?? cwd;
  for (const folder of disk.ancestors(cwd).toReversed()) {
    const kept = disk.contains(root, folder) && outdatedCache(dataDir, folder).read();
    if (kept) return kept;
  }
  return undefined;
}

/** A path's absence can be seen again at once. What the code declares is known only for the commit that was audited. */
function stillHolds(call: HookCall, { roots, heads }: OutdatedCache, { isPath, was, now, against }: Outdated): boolean {
  if (against) return call.disk.volume.item(against.path).stamp === against.stamp;
  const exists = (name: string): boolean =>
    [...roots, call.cwd].some((root) => call.disk.exists(resolveWritten(call, name, root)));
  const isSameCommit = headsOf(call.disk, roots) === heads;
  return isPath ? !exists(was) && (isSameCommit || !now || exists(now)) : isSameCommit;
}

/** A line for each outdated claim that these files still hold, with paths, ids, numbers and versions and nothing else. */
export function outdatedLines(
  call: HookCall,
  audit: OutdatedCache | undefined,
  files: readonly string[],
  keeps = (_file: string, _line: number) => true,
): string[] {
  return files.flatMap((file) => {
    const references = audit?.references.filter((each) => each.file === file && stillHolds(call, audit, each)) ?? [];
    const lines = references.length > 0 ? splitLines(call.disk.text(file) ?? '').map(keyOfLine) : [];
    return references.flatMap(({ line: key, fate, was, now, path: where = '', commit }) => {
      const line = lines.indexOf(key) + 1;
      if (line === 0 || !keeps(file, line) || !isPlainName(was) || !isPlainName(where)) return [];
      const kind = now && isPlainName(now) ? 'moved' : 'removed';
      const name = call.disk.contains(call.cwd, file) ? call.disk.relative(call.cwd, file) : path.basename(file);
      const values = {
        place: `${name}:${line}`,
        was: `\`${was}\``,
        now: `\`${now}\``,
        path: `\`${where}\``,
        commit: commit?.slice(0, 12) ?? '',
      };
      if (fate === 'entry' || fate === 'copy') return `- ${say(call, fate, values)}`;
      if (fate) return `- ${say(call, fate, values)} ${say(call, commit ? 'inCommit' : 'inNoCommit', values)}`;
      return `- ${say(call, commit ? kind : `${kind}Uncommitted`, values)}`;
    });
  });
}

/** What Claude is told of these lines, if there are any. */
export function toClaude(call: HookCall, lines: readonly string[], limit: number): Answer['hookSpecificOutput'] {
  const additionalContext = [say(call, 'outdated'), ...firstFew(call, lines, limit)].join('\n');
  return lines.length > 0 ? { hookEventName: call.event, additionalContext } : undefined;
}

/** After Claude has read files, by default with Read. */
export async function onRead(
  call: HookCall,
  files = [resolveWritten(call, textOf(call.input.file_path))],
): Promise<Answer | undefined> {
  const { disk } = call;
  const real = [...new Set(files.map((file) => disk.realPath(file)))];
  const audit = lastAudit(call);
  const hookSpecificOutput = toClaude(call, outdatedLines(call, audit, real), MAX_ON_READ);
  if (files.some((file) => hasMemoryName(call, file)) && (!audit || audit.heads !== headsOf(disk, audit.roots)))
    await refresh(call, 'stale');
  return hookSpecificOutput && { hookSpecificOutput };
}
