import { BUILD } from '../base/build';
import { hashOf } from '../base/hash';
import { CacheFile } from '../store/cache';
import { identityOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';
import { readAuditConfig } from './config';
import { type NotePrint, type Prints, printsOf, suspectsIn } from './prints';
import { findRepeated, repeatedAcrossProjects } from './rules/repeated-across-projects';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

const RULE = 'repeated-across-projects';

/** Most edits change no print, and comparing them is the slow part. */
function keptSuspects(dataDir: string, prints: readonly Prints[]): NotePrint[] {
  const file = new CacheFile<{ key: string; suspects: NotePrint[] }>(dataDir, 'cache/across', RULE);
  const [key, kept] = [hashOf(BUILD + prints.join()), file.read()];
  if (kept?.key === key) return kept.suspects;
  const suspects = suspectsIn(prints);
  file.write({ key, suspects });
  return suspects;
}

/** The findings that only several projects together have, dismissed ones included. */
export function findingsAcross(workspace: Workspace, prints: readonly Prints[]): Finding[] {
  if (prints.length < 2 || readAuditConfig(workspace).rulesOff.includes(RULE)) return [];
  const suspects = keptSuspects(workspace.options.dataDir, prints);
  if (suspects.length === 0) return [];
  const repositories = new Map(
    workspace.projects().map((project) => [project.path, identityOf(workspace, project)?.id ?? project.root]),
  );
  const hits = findRepeated(workspace.disk, suspects, (project) => repositories.get(project) ?? project);
  return findingsOf(RULE, repeatedAcrossProjects.level, '', hits);
}

/** The same for every project of the machine. */
export async function findingsAcrossAll(workspace: Workspace): Promise<Finding[]> {
  const surveys = await workspace.each(workspace.projects(), (project) => workspace.survey(project));
  return findingsAcross(workspace, surveys.map(printsOf));
}
