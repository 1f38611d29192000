import type { FindingKind } from '../audit/types';
import { Refusal } from '../base/refusal';
import { maskSecrets } from '../document/secrets';
import type { Workspace } from '../workspace/workspace';
import { type Effect, effectOf } from './effect';
import type { Plan } from './plan';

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
