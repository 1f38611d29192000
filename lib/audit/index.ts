import { perObject } from '../base/per-object';
import { yieldToRequests } from '../base/slices';
import { carriedAlong } from '../evidence/references/carry';
import { NO_REFERENCES, type References } from '../evidence/references/types';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import { currentAudited, lastAudited } from './current';
import { onDay } from './days';
import { splitDismissed } from './dismissals';
import type { Audited } from './kept';
import { type Draft, jobFor, runJobFor } from './pipeline';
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

/** Every finding by itself, of a project as it is or as a plan would leave it. Git's last word on the mentions stands. */
async function auditEvery(workspace: Workspace, survey: Survey, draft: Draft): Promise<Audit> {
  const job = jobFor(workspace, survey.project, { ...draft, wantsEvery: true });
  const { findings } = await runJobFor(workspace, job, survey);
  return splitDismissed(workspace.store, onDay(findings, workspace.today.peek()));
}

/** A project's audit with each of its unlisted findings by itself, for a repair or a preview. */
export async function wholeAudit(workspace: Workspace, project: Project): Promise<Audit> {
  const audit = await projectAudit(workspace, project);
  return audit.unlisted.some(({ standsFor }) => standsFor)
    ? auditEvery(workspace, await workspace.survey(project), { references: audit.references })
    : audit;
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}

type Move = [from: string, to: string];

/** The findings of a survey of a plan's overlay. `moves` says which files' text goes where. */
export async function auditSurvey(workspace: Workspace, disk: Disk, survey: Survey, moves: readonly Move[]) {
  const known = lastAudited(workspace, survey.project)?.references;
  const real = moves.map(([from, to]) => [workspace.disk.realPath(from), disk.realPath(to)] as const);
  const draft = { references: known && carriedAlong(known, real), changes: disk.volume.changes };
  return auditEvery(workspace, survey, draft);
}
