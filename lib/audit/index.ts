import { perObject } from '../base/per-object';
import { yieldToRequests } from '../base/slices';
import { NO_REFERENCES, type References } from '../evidence/references/types';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import { currentAudited, isHeavy, lastAudited } from './current';
import { onDay } from './days';
import { splitDismissed } from './dismissals';
import { factsOf } from './facts';
import type { Audited } from './kept';
import { findingsIn, jobFor, runJob, runJobOn } from './pipeline';
import type { Audit, Finding } from './types';

export type { Audit };

/** A project's findings as they are shown today. The same object comes back until any of them changes. */
export interface ProjectAudit extends Audit, Pick<Audited, 'files' | 'prints'> {
  project: Project;
  references: References;
}

const lastShown = perObject(
  () => new WeakMap<Audited, { today: number; findings: Finding[]; split: Audit; audit: ProjectAudit }>(),
);

/** The clock and the dismissals come last, so that neither runs any rule again. */
export function shownAudit(workspace: Workspace, project: Project, audited: Audited): ProjectAudit {
  const [last, today] = [lastShown(workspace).get(audited), workspace.today.peek()];
  const findings = last?.today === today ? last.findings : onDay(audited.findings, today);
  const split = splitDismissed(workspace.store, findings);
  if (last?.split === split) return last.audit;
  const { files, prints, references = NO_REFERENCES } = audited;
  const audit = { ...split, project, files, prints, references };
  lastShown(workspace).set(audited, { today, findings, split, audit });
  return audit;
}

export async function projectAudit(workspace: Workspace, project: Project): Promise<ProjectAudit> {
  const audited = await currentAudited(workspace, project);
  await yieldToRequests();
  return shownAudit(workspace, project, audited);
}

/** A project's audit with each of its unlisted findings by itself, for a repair or a preview. */
export async function wholeAudit(workspace: Workspace, project: Project): Promise<Audit> {
  const audit = await projectAudit(workspace, project);
  if (!audit.unlisted.some(({ standsFor }) => standsFor)) return audit;
  const job = jobFor(workspace, project, { references: audit.references, wantsEvery: true });
  const { findings } = await (workspace.pool ? runJobOn(workspace.pool, job) : runJob(job, workspace));
  return splitDismissed(workspace.store, onDay(findings, workspace.today.peek()));
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}

/** The findings of a survey of a plan's overlay. Git's last word on the mentions stands. */
export async function auditSurvey(workspace: Workspace, disk: Disk, survey: Survey): Promise<Audit> {
  const { project } = survey;
  const { references } = lastAudited(workspace, project) ?? {};
  const [{ pool }, { changes }] = [workspace, disk.volume];
  const findHere = async (): Promise<Finding[]> => {
    await workspace.analyse(survey, 'rules');
    return findingsIn(workspace.store, factsOf(workspace, disk, survey, { references }));
  };
  const findings =
    pool && changes && isHeavy(survey)
      ? (await runJobOn(pool, jobFor(workspace, project, { references, changes, wantsEvery: true }))).findings
      : await findHere();
  return splitDismissed(workspace.store, onDay(findings, workspace.today.peek()));
}
