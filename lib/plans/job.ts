// Whatever makes, checks or previews a plan is done on the pool, in a workspace of its own.
import { adoptAudited, currentAudited, lastAudited } from '../audit/current';
import type { Audited } from '../audit/kept';
import { contentsIn } from '../base/content';
import { Refusal, refusalOnly } from '../base/refusal';
import { mapInSlices } from '../base/slices';
import type { Project } from '../projects/project';
import { lengthOf, type Task } from '../system/pool';
import { RECENT_FILES } from '../workspace/machine-files';
import { type Handover, Workspace } from '../workspace/workspace';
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

type Given<Input> = Handover & { input: Input; audits: [Project, Audited][]; footprints: [Project, Footprint][] };

/** `doubted` are the projects that git had to be asked about again. */
type Outcome<T> = ({ value: T } | { refusal: ConstructorParameters<typeof Refusal> }) & { doubted: string[] };

export interface Job<Input, Output> extends Task<Given<Input>, Outcome<Output>> {
  /** Has the work done for a workspace: on its pool, if it has one. Before a plan that may be applied, call `endOpenPlan`. */
  ask(workspace: Workspace, input: Input, scope: Scope): Promise<Output>;
}

async function handOver<Input>(workspace: Workspace, input: Input, scope: Scope) {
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
  return { given: { ...handover, input, projects, audits, footprints: footprints.flat() }, length };
}

/** `work` takes and gives plain data, or throws a `Refusal`. `lib/cli/tasks.ts` must list the result. */
export function job<Input, Output>(
  name: string,
  work: (workspace: Workspace, input: Input) => Promise<Output>,
): Job<Input, Output> {
  const made: Job<Input, Output> = {
    name,
    async run(given) {
      const workspace = Workspace.from(given, { files: RECENT_FILES });
      for (const [project, audited] of given.audits) adoptAudited(workspace, project, audited);
      for (const [project, footprint] of given.footprints) adoptFootprint(workspace, project, footprint);
      const result = await work(workspace, given.input).catch(refusalOnly);
      const doubted = [...workspace.refreshes.keys()];
      if (!(result instanceof Refusal)) return { value: result, doubted };
      return { refusal: [result.status, result.id, result.values, result.details], doubted };
    },
    async ask(workspace, input, scope) {
      if (!workspace.pool) return work(workspace, input);
      const { given, length } = await handOver(workspace, input, scope);
      const outcome = await workspace.pool.run(made, given, length);
      for (const project of outcome.doubted) workspace.doubtGit(project);
      if (outcome.doubted.length > 0) workspace.announceChange();
      if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
      return outcome.value;
    },
  };
  return made;
}
