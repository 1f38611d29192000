import { setTimeout } from 'node:timers/promises';
import { type ProjectAudit, projectAudit, shownAudit } from '../audit';
import { awaitsGit, lastAudited, takeUpKept } from '../audit/current';
import { projectAges } from '../audit/project-ages';
import { inLanes, times } from '../base/lanes';
import { perList } from '../base/per-list';
import { perObject } from '../base/per-object';
import { inSlices } from '../base/slices';
import { type AgedFile, mergeAgedFiles } from '../evidence/aged-files';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';
import { type Item, isStale, itemsOf, stalestFirst } from './items';
import { searchTextOf } from './search';
import { surroundingsOf } from './signals/surroundings';

/** All that is worked out about one project. The same object comes back until any of it changes. */
export interface Overview extends ProjectAudit {
  audit: ProjectAudit;
  survey: Survey;
  rows: readonly AgedFile[];
  items: Item[];
}

interface Scan {
  /** By its path, each project that has been reached, with its last overview. One that failed has none. */
  done: Map<string, Overview | undefined>;
  running?: Promise<void>;
}

const scans = perObject((): Scan => ({ done: new Map() }));

export async function overviewOf(workspace: Workspace, project: Project): Promise<Overview> {
  const audit = await projectAudit(workspace, project);
  const rows = await projectAges(workspace, project);
  const [survey, { done }] = [workspace.surveyNow(project), scans(workspace)];
  const last = done.get(project.path);
  if (last?.audit === audit && last.survey === survey && last.rows === rows) return last;
  const items = itemsOf(rows, audit.open, surroundingsOf(rows, survey.folders, audit.references)).sort(stalestFirst);
  const overview = { ...audit, project, audit, survey, rows, items };
  done.set(project.path, overview);
  return overview;
}

/** While one project waits for git or for the pool, another goes on. */
const PROJECTS_AT_ONCE = 4;
const REPORT_EVERY_MS = 400;
const PATIENCE_MS = 50;

const forEach = <T>(projects: readonly Project[], work: (project: Project) => Promise<T>): Promise<T[]> =>
  inLanes(projects, times(PROJECTS_AT_ONCE, work));

/** Takes up the findings that earlier runs have kept, which is far quicker than a scan. */
export async function takeUpAllKept(workspace: Workspace): Promise<void> {
  await forEach(workspace.projects(), (project) => takeUpKept(workspace, project));
  workspace.events.emit('change');
}

/** Works out every project that has not been yet, in the background, and has pages fill as it goes. */
export function scanAll(workspace: Workspace): Promise<void> {
  const scan = scans(workspace);
  let reportedAt = performance.now();
  const reach = async (project: Project): Promise<void> => {
    const overview = await overviewOf(workspace, project).catch(console.error);
    await inSlices(overview?.survey.files ?? [], ({ content }) => content && searchTextOf(content));
    if (!scan.done.has(project.path)) scan.done.set(project.path, undefined);
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    workspace.events.emit('change');
  };
  const run = async (): Promise<void> => {
    await takeUpAllKept(workspace);
    const due = workspace.projects().filter(({ path }) => !scan.done.has(path));
    // The pool runs ahead with the audits.
    const audits = forEach(due, (project) => projectAudit(workspace, project).catch(() => undefined));
    await Promise.all([audits, forEach(due, reach)]);
  };
  scan.running ??= run().finally(() => {
    scan.running = undefined;
    workspace.events.emit('change');
  });
  return scan.running;
}

/** How one kind of result is had of a project: as it is now, and as it last was. */
interface Source<T> {
  now(project: Project): Promise<T>;
  last(project: Project): T | undefined;
  /** Whether it has been worked out, or has failed to be. */
  isReached(project: Project): boolean;
}

/** With `partial`, it waits neither for the first scan nor for the pool. Pages are told when to ask again. */
async function gather<T>(workspace: Workspace, projects: readonly Project[], partial: boolean, source: Source<T>) {
  const { pool, events } = workspace;
  const ready = partial && projects.length > 1 ? projects.filter(source.isReached) : projects;
  if (ready.length < projects.length) scanAll(workspace).catch(console.error);
  let isOver = false;
  const losePatience = async (): Promise<void> => {
    do await setTimeout(PATIENCE_MS, undefined, { ref: false });
    while (!isOver && !pool?.isBusy);
  };
  const patience = partial && pool ? losePatience() : undefined;
  const latest = async (project: Project): Promise<T> => {
    const [last, next] = [patience && source.last(project), source.now(project)];
    if (!patience || !last) return next;
    const first = await Promise.race([next, patience]);
    if (!first) next.then((result) => result === last || events.emit('change'), console.error);
    return first ?? last;
  };
  try {
    const all = await forEach(ready, latest);
    const done = ready.filter((project) => !awaitsGit(workspace, project));
    return { all, scan: { done: done.length, total: projects.length } };
  } finally {
    isOver = true;
  }
}

export async function overviewsOf(workspace: Workspace, projects: readonly Project[], partial = false) {
  const { done } = scans(workspace);
  const { all, scan } = await gather(workspace, projects, partial, {
    now: (project) => overviewOf(workspace, project),
    last: ({ path }) => done.get(path),
    isReached: ({ path }) => done.has(path),
  });
  return { overviews: all, scan };
}

/** Only the findings of some projects. Where those are kept, no note is read. */
export async function auditsOf(workspace: Workspace, projects: readonly Project[], partial = false) {
  const last = (project: Project): ProjectAudit | undefined => {
    const audited = lastAudited(workspace, project);
    return audited && shownAudit(workspace, project, audited);
  };
  const { all, scan } = await gather(workspace, projects, partial, {
    now: (project) => projectAudit(workspace, project),
    last,
    isReached: (project) => lastAudited(workspace, project) !== undefined || scans(workspace).done.has(project.path),
  });
  return { audits: all, scan };
}

export const joinedItems = perList((all: readonly Overview[]) =>
  mergeAgedFiles(all.map(({ items }) => items)).sort(stalestFirst),
);

/** How many files there are, and how many are stale. A shared one counts once. */
export const countFiles = perList((all: readonly Overview[]) => {
  const [files, stale] = [new Set<string>(), new Set<string>()];
  for (const { items } of all) {
    for (const item of items) {
      files.add(item.file.realPath);
      if (isStale(item)) stale.add(item.file.realPath);
    }
  }
  return { files: files.size, stale: stale.size };
});
