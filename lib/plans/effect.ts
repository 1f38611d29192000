import { type Audit, auditSurvey, wholeAudit } from '../audit';
import { findingsAcrossAll } from '../audit/across';
import { splitDismissed } from '../audit/dismissals';
import type { Finding } from '../audit/types';
import { secretValuesOf } from '../document/masked';
import { findReferences } from '../document/model';
import { cleanLinesOf } from '../document/parse';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import { overlay } from '../system/disk/overlay';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { findLosses, isInView, tokensOn } from './losses';
import { sortLosses } from './losses/meant';
import { type Comparison, comparisonOf, reachedProjects, type Sides, surveySides } from './losses/sides';
import { movesIn, type Operation, type Plan } from './plan';

/** The disk as it would be after some operations. */
export function diskAfter(disk: Disk, operations: readonly Operation[], now: number): Disk {
  const keyOf = ({ path: file, content, link }: Operation): string =>
    content === null || link ? disk.ownPath(file) : disk.realPath(file);
  const stateOf = ({ content, link }: Operation) => (link && content !== null ? { link } : content);
  const files = operations.map((each) => [keyOf(each), stateOf(each)] as const);
  return overlay(disk, files, now);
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

/** The unlisted findings, in place of those that stand for them. */
const everyOpen = ({ open, unlisted }: Audit): Finding[] => [
  ...open.filter((each) => each.rule !== 'not-checked' || each.data.cause !== 'findings'),
  ...unlisted,
];

/** The findings that a plan resolves, and those that it brings. */
async function findingChanges(workspace: Workspace, { operations, intent }: Plan, disk: Disk, after: Survey) {
  const sources = operations.flatMap(({ movedFrom, datesFrom, path: to }) =>
    [movedFrom, datesFrom].flatMap((from): [string, string][] => (from ? [[from, to]] : [])),
  );
  const old = everyOpen(await wholeAudit(workspace, after.project));
  const next = everyOpen(await auditSurvey(workspace, disk, after, [...sources, ...(intent?.carries ?? [])]));
  // A finding that moves with its file is still the same one.
  const moves = movesIn(operations);
  const moved = new Set([...moves].flat());
  // So is one whose line is cut out into another file.
  const cut = new Set(operations.flatMap(({ datesFrom, path: to }) => (datesFrom ? [datesFrom, to] : [])));
  for (const file of [...(intent?.carries ?? [])].flat()) cut.add(file);
  const keyOf = ({ id, rule, path: file, quote }: Finding): string => {
    if (cut.has(file) && quote) return `${rule}\0${quote}`;
    return moved.has(file) ? [rule, moves.get(file) ?? file, quote].join('\0') : id;
  };
  const only = (some: readonly Finding[], others: readonly Finding[]): Finding[] => {
    const keys = new Set(others.map(keyOf));
    return some.filter((each) => !keys.has(keyOf(each)));
  };
  return { resolved: only(old, next), introduced: only(next, old) };
}

/** The findings of a repeated preference that a plan resolves, by leaving its copies in one project at most. */
async function repeatsResolved(catalogue: Catalogue, sides: readonly Sides[], { placeAfter }: Comparison) {
  const notesOf = ({ folders }: Sides['after']) =>
    folders.flatMap(({ topics }) => topics.filter((note) => !note.archived));
  const kept = new Set(sides.flatMap(({ after }) => notesOf(after).map(({ realPath }) => realPath)));
  const former = sides.flatMap(({ before }) => notesOf(before));
  const gone = new Set(former.flatMap(({ path, realPath }) => (kept.has(placeAfter(realPath)) ? [] : path)));
  // Finding repeats reads every project, which a plan that stays within one should not wait for.
  if (sides.length < 2 || gone.size === 0) return [];
  return splitDismissed(catalogue.store, await findingsAcrossAll(catalogue)).open.filter((finding) => {
    if (finding.rule !== 'repeated-across-projects') return false;
    const left = finding.data.files.filter(({ path }) => !gone.has(path));
    return new Set(left.map(({ project }) => project)).size < 2;
  });
}

/** What a plan costs. It is the quicker half of its effect, since it needs no audit. */
export async function lossesOf(catalogue: Catalogue, plan: Plan) {
  const disk = diskAfter(catalogue.disk, plan.operations, catalogue.now());
  const comparison = comparisonOf(catalogue, plan, disk);
  const projects = catalogue.projects();
  const named = projects.find((each) => each.path === plan.project);
  const unnamed = projects.filter((each) => each !== named);
  const reached = await reachedProjects(catalogue, unnamed, comparison);
  const project = named ?? reached[0]?.project;
  if (!project) return undefined;
  const own = await surveySides(catalogue, project, disk);
  const others = reached.filter((each) => each.project !== project);
  const losses = findLosses(own, others, comparison);
  return { ...own, others, disk, comparison, losses, ...sortLosses(losses, [own, ...others], plan.intent) };
}

async function findEffect(workspace: Workspace, plan: Plan) {
  const found = await lossesOf(workspace, plan);
  if (!found) return undefined;
  const { project, before, after, others, disk, comparison, losses, meant, carried } = found;
  const { resolved, introduced } = await findingChanges(workspace, plan, disk, after);
  const repeats = await repeatsResolved(workspace, [found, ...others], comparison);
  // The rules pass over a file that stops loading, which mends nothing in it.
  const silenced = new Set(losses.files.flatMap(({ after: file }) => (file?.status === 'skipped' ? file.path : [])));
  const hidden = new Set(before.files.flatMap((file) => (isInView(file) ? [] : comparison.placeAfter(file.realPath))));
  for (const { realPath } of losses.started) hidden.delete(realPath);
  return {
    project,
    tokens: tokensOn(found),
    meter: { before: before.folders[0]?.index.meter, after: after.folders[0]?.index.meter },
    regained: after.files.filter((file) => isInView(file) && hidden.has(file.realPath)),
    regainedLines: regainedLines(before, after),
    losses,
    meant,
    carried,
    resolved: resolved.filter((finding) => !silenced.has(finding.path)).concat(repeats),
    introduced,
    /** To be masked wherever the preview quotes a text. */
    secrets: workspace.secrets.get().with(after.files.flatMap(({ content }) => secretValuesOf(content))),
  };
}

export type Effect = NonNullable<Awaited<ReturnType<typeof findEffect>>>;

const effects = new WeakMap<Plan, Promise<Effect | undefined>>();

/**
 * What a plan changes in what Claude gets, and in the audit. Tokens and findings are those of the plan's project, or
 * of the first that it reaches if it names none, with the findings that span projects. Undefined if it reaches no known
 * project.
 */
export function effectOf(workspace: Workspace, plan: Plan): Promise<Effect | undefined> {
  const effect = effects.get(plan) ?? findEffect(workspace, plan);
  effects.set(plan, effect);
  return effect;
}
