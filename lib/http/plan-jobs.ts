// From a page's request to its plan or its preview.
import { checkedInput } from '../base/bad-input';
import { checkedPlan, type PlanRequest as EditRequest, planWith, type RequestOf } from '../edits/planners';
import type { Locale } from '../i18n/locale';
import type { Translate } from '../i18n/message';
import { translator } from '../i18n/translate';
import { reject, takeBackVersion } from '../inbox/reject';
import { lossesOf } from '../plans/effect';
import { job } from '../plans/job';
import type { Plan } from '../plans/plan';
import { endOpenPlan } from '../plans/recover';
import { acceptedInput, acceptedRequest } from '../tidy/choices/accepted';
import { unseenLosses } from '../views/losses';
import { describePlan } from '../views/plan';
import type { Workspace } from '../workspace/workspace';
import type { Call } from './endpoint';

/** These choose from the inbox as the dashboard has listed it, and have the rest done as a job of their own. */
const INBOX_PLANNERS = { reject, takeBack: takeBackVersion };

/** Everything that a page can ask to have planned. */
export type PlanRequest = EditRequest | RequestOf<typeof INBOX_PLANNERS> | { kind: 'tidyAccepted'; project: string };

/** A request, or a plan that is made already. */
type Subject = { request: EditRequest } | { plan: Plan };

export async function subjectOf(workspace: Workspace, request: PlanRequest): Promise<Subject> {
  await endOpenPlan(workspace);
  if (request.kind === 'reject' || request.kind === 'takeBack')
    return { plan: await planWith(INBOX_PLANNERS[request.kind], workspace, request) };
  if (request.kind !== 'tidyAccepted') return { request };
  return { request: await acceptedRequest(workspace, checkedInput(acceptedInput, request)) };
}

const textsOf = (subject: Subject): string[] =>
  ('plan' in subject ? subject.plan.operations.map(({ content }) => content) : Object.values(subject.request)).filter(
    (value) => typeof value === 'string',
  );

/** `flag` is the work's one option. */
function planJob<T>(
  name: 'preview' | 'prepare',
  work: (workspace: Workspace, plan: Plan, t: Translate, flag: boolean) => Promise<T>,
) {
  const run = job(name, async (workspace, subject: Subject, locale: Locale, flag: boolean) => {
    const plan = 'plan' in subject ? subject.plan : await checkedPlan(workspace, subject.request);
    return work(workspace, plan, translator(locale, workspace.machine.home), flag);
  });
  return ({ workspace, locale }: Call, subject: Subject, flag: boolean): Promise<T> => {
    const about = 'plan' in subject ? subject.plan : subject.request;
    const project = 'project' in about ? about.project : undefined;
    return run(workspace, { project, texts: textsOf(subject), needsAudit: name === 'preview' }, subject, locale, flag);
  };
}

/** Its flag reveals secrets. */
export const preview = planJob('preview', describePlan);

/** The plan to apply. Its flag asks for warnings, for where there was no preview. */
export const prepare = planJob('prepare', async (workspace, plan, t, warns) => {
  const found = warns && (await lossesOf(workspace, plan));
  return { plan, warnings: found ? unseenLosses(found, t) : [] };
});
