// Plans are made, checked and previewed on the pool, each in a workspace of its own.
import { adoptAudited, currentAudited, lastAudited } from '../audit/current';
import type { Audited } from '../audit/kept';
import { contentsIn } from '../base/content';
import { Refusal, refusalOnly } from '../base/refusal';
import { mapInSlices } from '../base/slices';
import { checkedPlan, type PlanRequest } from '../edits/planners';
import type { Locale } from '../i18n/locale';
import type { Translate } from '../i18n/message';
import { translator } from '../i18n/translate';
import { lossesOf } from '../plans/effect';
import { adoptFootprint, type Footprint, footprintOf } from '../plans/footprint';
import type { Plan } from '../plans/plan';
import type { Project } from '../projects/project';
import { lengthOf, type Task } from '../system/pool';
import { unseenLosses } from '../views/losses';
import { describePlan } from '../views/plan';
import { type Handover, Workspace } from '../workspace/workspace';
import type { Call } from './endpoint';

/** A request, or a plan that is made already. No other plan may be open. */
export type Subject = { request: PlanRequest } | { plan: Plan };

/** `flag` is the work's one option. */
type Question = Subject & { locale: Locale; flag: boolean };
type Job = Handover & Question & { audits: [Project, Audited][]; footprints: [Project, Footprint][] };

/** `doubted` are the projects that git had to be asked about again. */
type Outcome<T> = ({ value: T } | { refusal: ConstructorParameters<typeof Refusal> }) & { doubted: string[] };

const textsOf = (subject: Subject): string[] =>
  ('plan' in subject ? subject.plan.operations.map(({ content }) => content) : Object.values(subject.request)).filter(
    (value) => typeof value === 'string',
  );

async function jobFor(workspace: Workspace, question: Question, needsAudit: boolean) {
  const subject = 'plan' in question ? question.plan : question.request;
  const projects = workspace.projects();
  const own = projects.filter(({ path }) => 'project' in subject && path === subject.project);
  const [audits, texts]: [Job['audits'], string[]] = [[], textsOf(question)];
  for (const project of own) {
    for (const { text } of contentsIn((await workspace.survey(project)).files)) texts.push(text);
    const audited = needsAudit ? await currentAudited(workspace, project) : lastAudited(workspace, project);
    if (audited) audits.push([project, audited]);
  }
  // The others' files may not have been analysed yet, which the loader would then do on this thread.
  const isRead = (project: Project): boolean => !project.stranded && workspace.settled('survey', project) !== undefined;
  const footprints = await mapInSlices(projects, (each): Job['footprints'] =>
    isRead(each) ? [[each, footprintOf(workspace, each)]] : [],
  );
  const job: Job = {
    ...workspace.handover(own, await workspace.secrets.load()),
    ...question,
    projects,
    audits,
    footprints: footprints.flat(),
  };
  return { job, length: lengthOf(texts) };
}

function planJob<T>(
  name: 'preview' | 'prepare',
  work: (workspace: Workspace, plan: Plan, t: Translate, flag: boolean) => Promise<T>,
) {
  const workIn = async (workspace: Workspace, question: Question): Promise<T> => {
    const plan = 'plan' in question ? question.plan : await checkedPlan(workspace, question.request);
    return work(workspace, plan, translator(question.locale, workspace.machine.home), question.flag);
  };
  const task: Task<Job, Outcome<T>> = {
    name,
    async run(job) {
      const workspace = Workspace.from(job);
      for (const [project, audited] of job.audits) adoptAudited(workspace, project, audited);
      for (const [project, footprint] of job.footprints) adoptFootprint(workspace, project, footprint);
      const result = await workIn(workspace, job).catch(refusalOnly);
      const doubted = [...workspace.refreshes.keys()];
      if (!(result instanceof Refusal)) return { value: result, doubted };
      return { refusal: [result.status, result.id, result.values, result.details], doubted };
    },
  };
  const ask = async ({ workspace, locale }: Call, subject: Subject, flag: boolean): Promise<T> => {
    const question = { ...subject, locale, flag };
    if (!workspace.pool) return workIn(workspace, question);
    const { job, length } = await jobFor(workspace, question, name === 'preview');
    const outcome = await workspace.pool.run(task, job, length);
    for (const project of outcome.doubted) workspace.doubtGit(project);
    if (outcome.doubted.length > 0) workspace.announceChange();
    if ('refusal' in outcome) throw new Refusal(...outcome.refusal);
    return outcome.value;
  };
  return { task, ask };
}

/** Its flag reveals secrets. */
export const PREVIEW = planJob('preview', describePlan);

/** The plan to apply. Its flag asks for warnings, for where there was no preview. */
export const PREPARE = planJob('prepare', async (workspace, plan, t, warns) => {
  const found = warns && (await lossesOf(workspace, plan));
  return { plan, warnings: found ? unseenLosses(found, t) : [] };
});
