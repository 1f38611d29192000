import { identityOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { readAuditConfig } from './config';
import { findRepeated, type NotePrint, printsOf, repeatedAcrossProjects } from './rules/repeated-across-projects';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

const RULE = 'repeated-across-projects';

/** The findings that only several projects together have, dismissed ones included. */
export function findingsAcross(workspace: Workspace, prints: readonly NotePrint[]): Finding[] {
  const paths = new Set(prints.map(({ project }) => project));
  if (paths.size < 2 || readAuditConfig(workspace).rulesOff.includes(RULE)) return [];
  const repositories = new Map(
    workspace.projects().map((project) => [project.path, identityOf(workspace, project)?.id ?? project.root]),
  );
  const hits = findRepeated(workspace.disk, prints, (project) => repositories.get(project) ?? project);
  return findingsOf(RULE, repeatedAcrossProjects.level, '', hits);
}

/** The same for every project of the machine. */
export async function findingsAcrossAll(workspace: Workspace): Promise<Finding[]> {
  const surveys = await workspace.each(workspace.projects(), (project) => workspace.survey(project));
  return findingsAcross(workspace, surveys.flatMap(printsOf));
}
