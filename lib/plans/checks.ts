// The checks that refuse a plan for what it would do, once it has been made.

import type { FindingKind } from '../audit/types';
import { type Unread, unreadIn } from '../audit/unread';
import { Refusal } from '../base/refusal';
import { MemoryDocument } from '../document/model';
import { maskSecrets } from '../document/secrets';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { type Effect, effectOf, lossesOf } from './effect';
import type { Operation, Plan } from './plan';

/** What these leave unread can be a note, or a link or an import that has to follow its file. */
const HIDE_POINTERS: readonly Unread['cause'][] = ['notes', 'too-large', 'tree', 'nesting'];

/** Refuses a plan that moves, removes or copies files, where a limit keeps it from knowing all that this concerns. */
export async function checkAllRead(catalogue: Catalogue, { project, operations }: Plan): Promise<void> {
  const { disk } = catalogue;
  const leaving = operations.flatMap(({ path, content }) => (content === null ? path : []));
  const copied = operations.flatMap(({ datesFrom }) => datesFrom ?? []);
  if (leaving.length + copied.length === 0) return;
  const holds = (folder: string, paths: readonly string[]): boolean =>
    [folder, disk.realPath(folder)].some((place) => paths.some((path) => disk.contains(place, path)));
  const isDeleted = (path: string): boolean =>
    leaving.includes(path) && !operations.some(({ movedFrom }) => movedFrom === path);
  const dependsOn = ({ path, cause, folder }: Unread): boolean => {
    if (!HIDE_POINTERS.includes(cause) || isDeleted(path)) return false;
    // Claude Code does not load an instruction file that is too large, so its links lead Claude nowhere.
    if (folder === undefined) return cause !== 'too-large' && leaving.length > 0;
    return holds(folder, leaving) || (cause === 'notes' && holds(folder, copied));
  };
  const sources = [...leaving, ...copied];
  for (const each of catalogue.projects()) {
    if (each.path !== project && !holds(each.memoryFolder, sources)) continue;
    const unread = unreadIn(await catalogue.survey(each)).find(dependsOn);
    if (!unread) continue;
    const { path, cause, limit } = unread;
    throw new Refusal(409, 'unread.refused', { path, cause: cause.replace('-', '_'), limit });
  }
}

const importsIn = (text = ''): string[] => new MemoryDocument(text).imports.map(({ written }) => written);

/** Refuses a plan in which text that it writes makes a file load by an import. */
export async function checkStartsNoImport(catalogue: Catalogue, plan: Plan): Promise<void> {
  const { disk } = catalogue;
  const gainsWord = ({ path, content }: Operation): boolean => {
    const words = typeof content === 'string' ? importsIn(content) : [];
    const known = new Set(words.length > 0 ? importsIn(disk.text(path)) : []);
    return words.some((word) => !known.has(word));
  };
  const gaining = new Set(plan.operations.filter(gainsWord).map(({ path }) => disk.realPath(path)));
  const found = gaining.size > 0 ? await lossesOf(catalogue, plan) : undefined;
  for (const { path, importer } of found?.losses.started ?? [])
    if (importer && gaining.has(disk.realPath(importer.path)))
      throw new Refusal(409, 'breaks.startsImport', { path: importer.path, line: importer.line, target: path });
}

/** The errors that arranging files can cause. The others travel with a text, so a move only shows them elsewhere. */
const CAUSED = new Set<FindingKind>(['index-over-limit', 'memory-past-limit', 'import-not-loaded', 'settings-ignored']);

function breakage({ losses, secrets }: Effect): Refusal | undefined {
  const pointer = [...losses.imports, ...losses.links].find(({ to }) => !to);
  if (pointer) {
    const { style, from, line, target } = pointer;
    const values = { path: from.path, line, target: maskSecrets(target, secrets) };
    return new Refusal(409, style === 'import' ? 'breaks.import' : 'breaks.link', values);
  }
  const importer = losses.files.find(({ before, after }) => before.importer && !after?.lines)?.before.importer;
  if (importer)
    return new Refusal(409, 'breaks.import', { path: importer.path, line: importer.line, target: importer.written });
  // Giving text a scope, or a better one, is what some repairs are for. Taking a scope away never is.
  const unscoped = losses.scopes.find(({ after }) => after.scope.when === 'start');
  if (unscoped) return new Refusal(409, 'breaks.scope', { path: unscoped.before.file.path });
  const [unreadable] = losses.frontmatter;
  return unreadable && new Refusal(409, 'breaks.frontmatter', { path: unreadable.path });
}

function newError({ introduced, resolved }: Effect): Refusal | undefined {
  const error = introduced.find(
    ({ rule, path }) => CAUSED.has(rule) && !resolved.some((each) => each.rule === rule && each.path === path),
  );
  return error && new Refusal(409, 'plan.newError', { path: error.path, rule: error.rule });
}

/** Refuses a repair that would break a link, an import, a scope or a frontmatter, or cause a new error. */
export async function checkRepair(workspace: Workspace, plan: Plan): Promise<void> {
  const effect = await effectOf(workspace, plan);
  const refusal = effect && (breakage(effect) ?? newError(effect));
  if (refusal) throw refusal;
}
