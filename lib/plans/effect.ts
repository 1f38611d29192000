import path from 'node:path';
import { auditSurvey, projectFindings } from '../audit';
import type { Finding, FindingKind } from '../audit/types';
import { Refusal } from '../base/refusal';
import { findReferences } from '../document/model';
import { cleanLinesOf } from '../document/parse';
import type { MemoryFile, Survey } from '../projects/survey';
import { startupTokens } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import { overlay } from '../system/disk/overlay';
import type { Workspace } from '../workspace/workspace';
import type { Operation, Plan } from './plan';

/** The disk as it would be after some operations. */
export function diskAfter({ disk }: Workspace, operations: readonly Operation[], now: number): Disk {
  const keyOf = ({ path: file, content }: Operation): string =>
    content === null ? path.join(disk.realPath(path.dirname(file)), path.basename(file)) : disk.realPath(file);
  return overlay(
    disk,
    operations.map((each) => [keyOf(each), each.content] as const),
    now,
  );
}

/** The lines of text, links aside, that were past the index's cut and that Claude gets afterwards. */
function regainedLines(before: Survey, after: Survey): string[] {
  const [old, next] = [before.folders[0]?.index, after.folders[0]?.index];
  if (!old?.content || !old.meter?.cut || !next?.lines) return [];
  const got = new Set(next.lines.map(({ text }) => text.trim()));
  const lost = cleanLinesOf(old.content).filter(({ source }) => source > (old.meter?.cut?.lastLine ?? 0));
  const isProse = (text: string): boolean => /^[^#]/.test(text) && findReferences(text).length === 0;
  return lost.map(({ text }) => text.trim()).filter((text) => got.has(text) && isProse(text));
}

/** What a plan changes in what Claude gets, and in the audit. Undefined if it concerns no known project. */
export async function effectOf(workspace: Workspace, plan: Plan) {
  const project = workspace.projects().find((each) => each.path === plan.project);
  if (!project) return undefined;
  const before = await workspace.survey(project);
  const disk = diskAfter(workspace, plan.operations, workspace.options.now());
  const after = workspace.surveyOn(disk, project);
  const [old, next] = [await projectFindings(workspace, project), await auditSurvey(workspace, disk, after)];
  // A finding that moves with its file is still the same one.
  const moves = new Map(
    plan.operations.flatMap(({ movedFrom, path: to }) => (movedFrom ? [[movedFrom, to] as const] : [])),
  );
  const moved = new Set([...moves].flat());
  const keyOf = ({ id, rule, path: file, quote }: Finding): string =>
    moved.has(file) ? [rule, moves.get(file) ?? file, quote].join('\0') : id;
  const only = (some: readonly Finding[], others: readonly Finding[]): Finding[] => {
    const keys = new Set(others.map(keyOf));
    return some.filter((each) => !keys.has(keyOf(each)));
  };
  const earlier = new Map(before.files.map((file) => [file.path, file]));
  const changed = after.files.flatMap((file) => {
    const was = earlier.get(file.path);
    return was && (was.reason !== file.reason || was.reach !== file.reach) ? [{ was, file }] : [];
  });
  const isKnown = ({ reach, status }: MemoryFile): boolean =>
    status !== 'skipped' && (reach ?? 'before-cut') === 'before-cut';
  const lost = changed.filter(({ was, file }) => isKnown(was) && !isKnown(file)).map(({ file }) => file);
  // The rules pass over a file that stops loading, which mends nothing in it.
  const silenced = new Set(lost.filter(({ status }) => status === 'skipped').map((file) => file.path));
  return {
    tokens: { before: startupTokens(before), after: startupTokens(after) },
    meter: { before: before.folders[0]?.index.meter, after: after.folders[0]?.index.meter },
    regained: changed.filter(({ was, file }) => !isKnown(was) && isKnown(file)).map(({ file }) => file),
    lost,
    regainedLines: regainedLines(before, after),
    resolved: only(old, next).filter((finding) => !silenced.has(finding.path)),
    introduced: only(next, old),
  };
}

/** The errors that arranging files can cause. The others travel with a text, so a move only shows them elsewhere. */
const CAUSED = new Set<FindingKind>(['index-over-limit', 'memory-past-limit', 'import-not-loaded', 'settings-ignored']);

export async function assertNoNewError(workspace: Workspace, plan: Plan): Promise<void> {
  const effect = await effectOf(workspace, plan);
  const error = effect?.introduced.find(
    ({ rule, path: file }) =>
      CAUSED.has(rule) && !effect.resolved.some((each) => each.rule === rule && each.path === file),
  );
  if (error) throw new Refusal(409, 'plan.newError', { path: error.path, rule: error.rule });
}
