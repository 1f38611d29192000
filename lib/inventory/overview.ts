import { setTimeout } from 'node:timers/promises';
import { type Audit, projectAudit } from '../audit';
import { projectAgesNow } from '../audit/project-ages';
import { referencesNow } from '../audit/references/state';
import { perList } from '../base/per-list';
import { inSlices } from '../base/slices';
import { passingStatesOf } from '../document/claims/passing-state';
import { mergeAgedFiles } from '../evidence/aged-files';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import { perWorkspace, type Workspace } from '../workspace/workspace';
import { type Item, isStale, itemsOf, stalestFirst } from './items';
import { searchTextOf } from './search';
import { surroundingsOf } from './signals/surroundings';

/** All that is worked out about one project. The same object comes back until any of it changes. */
export interface Overview extends Audit {
  project: Project;
  survey: Survey;
  items: Item[];
}

const overviews = new WeakMap<Audit, Overview>();

interface Scan {
  /** By its path, each project that has been reached, with its last overview. One that failed has none. */
  done: Map<string, Overview | undefined>;
  running?: Promise<void>;
}

const scans = perWorkspace((): Scan => ({ done: new Map() }));

function withItems(workspace: Workspace, project: Project, audit: Audit): Overview {
  const [survey, rows] = [workspace.surveyNow(project), projectAgesNow(workspace, project)];
  const surroundings = surroundingsOf(rows, survey.folders, referencesNow(workspace, project));
  return { ...audit, project, survey, items: itemsOf(rows, audit.open, surroundings).sort(stalestFirst) };
}

export async function overviewOf(workspace: Workspace, project: Project): Promise<Overview> {
  const audit = await projectAudit(workspace, project);
  if (!overviews.has(audit))
    await inSlices(workspace.surveyNow(project).files, ({ content }) => content && passingStatesOf(content));
  const overview = overviews.get(audit) ?? withItems(workspace, project, audit);
  overviews.set(audit, overview);
  scans(workspace).done.set(project.path, overview);
  return overview;
}

const PATIENCE_MS = 50;

/**
 * A project's overview. If that waits for a large file until past `deadline`, it is the last one, and pages are told
 * when to ask again.
 */
async function latestOverviewOf(workspace: Workspace, project: Project, deadline: number): Promise<Overview> {
  const { thread } = workspace;
  const mayWait = thread?.isBusy || !workspace.settled('survey', project);
  const [last, next] = [scans(workspace).done.get(project.path), overviewOf(workspace, project)];
  while (mayWait && last) {
    const wait = thread?.isBusy ? Math.max(0, deadline - performance.now()) : PATIENCE_MS;
    if (await Promise.race([next, setTimeout(wait)])) break;
    if (!thread?.isBusy) continue;
    next.then(() => workspace.events.emit('change'), console.error);
    return last;
  }
  return next;
}

const REPORT_EVERY_MS = 400;

/** Works out every project that has not been yet, in the background, and has pages fill as it goes. */
export function scanAll(workspace: Workspace): Promise<void> {
  const scan = scans(workspace);
  const run = async (): Promise<void> => {
    let reportedAt = performance.now();
    await workspace.each(
      workspace.projects().filter(({ path }) => !scan.done.has(path)),
      async (project) => {
        await overviewOf(workspace, project).catch(console.error);
        await inSlices((await workspace.survey(project)).files, ({ content }) => content && searchTextOf(content));
        if (!scan.done.has(project.path)) scan.done.set(project.path, undefined);
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        reportedAt = performance.now();
        workspace.events.emit('change');
      },
    );
  };
  scan.running ??= run().finally(() => {
    scan.running = undefined;
    workspace.events.emit('change');
  });
  return scan.running;
}

/** The overviews of some projects. With `partial`, it waits neither for the first scan nor for a large file. */
export async function overviewsOf(workspace: Workspace, projects: readonly Project[], partial = false) {
  const { done } = scans(workspace);
  const ready = partial && projects.length > 1 ? projects.filter(({ path }) => done.has(path)) : projects;
  if (ready.length < projects.length) scanAll(workspace).catch(console.error);
  const deadline = performance.now() + PATIENCE_MS;
  const all = await workspace.each(ready, (project) =>
    partial ? latestOverviewOf(workspace, project, deadline) : overviewOf(workspace, project),
  );
  return { overviews: all, scan: { done: ready.length, total: projects.length } };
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
