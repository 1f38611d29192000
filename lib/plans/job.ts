// Whatever makes, checks or previews a plan is done on the pool, in a workspace of its own.
import { adoptAudited, currentAudited, lastAudited } from '../audit/current';
import type { Audited } from '../audit/kept';
import { contentsIn } from '../base/content';
import { Refusal, refusalOnly } from '../base/refusal';
import { mapInSlices } from '../base/slices';
import type { Project } from '../projects/project';
import { lengthOf, task } from '../system/pool';
import { RECENT_FILES } from '../workspace/machine-files';
import { Workspace } from '../workspace/workspace';
import { adoptFootprint, type Footprint, footprintOf } from './footprint';

/** What a job is about, which tells what it is handed and how long it may take. */
interface Scope {
  project?: string;
  /** Those that it reads beside the project's files. */
  texts?: readonly string[];
  needsAudit?: boolean;
  /** Where only the job finds out how much it has to read. */
  mayBeLong?: boolean;
}

type Given = Awaited<ReturnType<typeof handOver>>;

async function handOver(workspace: Workspace, scope: Scope) {
  const projects = workspace.projects();
  const own = projects.filter(({ path }) => path === scope.project);
  const audits: [Project, Audited][] = [];
  let length = scope.mayBeLong ? Number.POSITIVE_INFINITY : lengthOf(scope.texts ?? []);
  for (const project of own) {
    length += lengthOf(contentsIn((await workspace.survey(project)).files).map(({ text }) => text));
    const audited = scope.needsAudit ? await currentAudited(workspace, project) : lastAudited(workspace, project);
    if (audited) audits.push([project, audited]);
  }
  // The others' files may not have been analysed yet, which the loader would then do on this thread.
  const isRead = (project: Project): boolean => !project.stranded && workspace.settled('survey', project) !== undefined;
  const footprints = await mapInSlices(projects, (each): [Project, Footprint][] =>
    isRead(each) ? [[each, footprintOf(workspace, each)]] : [],
  );
  const handover = workspace.handover(own, await workspace.secrets.load());
  return { ...handover, projects, audits, footprints: footprints.flat(), length };
}

/**
 * Like `task`, for `work` that needs a workspace. It takes and gives plain data, or throws a `Refusal`. Before a plan
 * that may be applied, call `endOpenPlan`.
 */
export function job<Args extends unknown[], Output>(
  name: string,
  work: (workspace: Workspace, ...args: Args) => Promise<Output>,
) {
  async function run(given: Given, args: Args) {
    const workspace = Workspace.from(given, { files: RECENT_FILES });
    for (const [project, audited] of given.audits) adoptAudited(workspace, project, audited);
    for (const [project, footprint] of given.footprints) adoptFootprint(workspace, project, footprint);
    const result = await work(workspace, ...args).catch(refusalOnly);
    // Git had to be asked about these projects again.
    const doubted = [...workspace.refreshes.keys()];
    if (!(result instanceof Refusal)) return { value: result, doubted };
    return { refusal: [result.status, result.id, result.values, result.details] as const, doubted };
  }
  const runOn = task(name, run, ({ length }) => length);
  return async (workspace: Workspace, scope: Scope, ...args: Args): Promise<Output> => {
    if (!workspace.pool) return work(workspace, ...args);
    const outcome = await runOn(workspace.pool, await handOver(workspace, scope), args);
    for (const project of outcome.doubted) workspace.doubtGit(project);
    if (outcome.doubted.length > 0) workspace.announceChange();
    if (outcome.refusal) throw new Refusal(...outcome.refusal);
    return outcome.value;
  };
}
