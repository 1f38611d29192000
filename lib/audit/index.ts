import type { Disk } from '../disk/disk';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../server/workspace';
import type { Finding } from './types';

export { readAuditConfig } from './config';

/** The open findings of any survey, such as one of a plan's overlay, worst first. It is not cached. */
export async function auditSurvey(_workspace: Workspace, _disk: Disk, _survey: Survey): Promise<Finding[]> {
  return [];
}

/** A project's open findings, worst first. */
export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return auditSurvey(workspace, workspace.disk, await workspace.survey(project));
}

/** Removes whatever the audit has stored of a file's text. */
export async function dropCachedText(_workspace: Workspace, _path: string): Promise<void> {}
