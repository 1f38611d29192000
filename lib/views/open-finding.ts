import type { ProjectAudit } from '../audit';
import { offersFor } from '../audit/offers';
import { changesOf } from '../audit/project-ages';
import { MAX_RELATED } from '../audit/rule';
import type { Finding, Location } from '../audit/types';
import { groupBy } from '../base/group-by';
import { inLanes, times } from '../base/lanes';
import type { Translate } from '../i18n/message';
import type { ProjectFinding } from '../inventory/findings';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import type { Environment } from '../store/environment';
import type { Workspace } from '../workspace/workspace';
import { describeFinding } from './finding';

/** Dating a file may wait for git. */
const PROJECTS_AT_ONCE = 4;

/** By path, what a page says of the files that findings name. */
type Files = ReadonlyMap<string, Pick<MemoryFile, 'layer' | 'role'> & { changedAt?: number }>;

const pathsOf = (finding: Finding): string[] => [finding, ...finding.related].map(({ path }) => path);

/** Returns a function that describes any of some findings for a page. */
export async function findingDescriber(workspace: Workspace, findings: readonly ProjectFinding[], t: Translate) {
  const known = new Map<ProjectAudit, Files>();
  const dateFiles = async ([audit, own]: [ProjectAudit, ProjectFinding[]]): Promise<void> => {
    const paths = new Set(own.flatMap(({ finding }) => pathsOf(finding)));
    const named = [...paths].flatMap((path) => (audit.files[path] ? { ...audit.files[path], path } : []));
    const changes = await changesOf(workspace, audit.project, named);
    known.set(audit, new Map(named.map((file) => [file.path, { ...file, changedAt: changes.get(file.path) }])));
  };
  await inLanes([...groupBy(findings, ({ audit }) => audit)], times(PROJECTS_AT_ONCE, dateFiles));
  return ({ finding, audit }: ProjectFinding) =>
    describeOpenFinding(workspace, audit.project, finding, known.get(audit) ?? new Map(), t);
}

/** A finding for a page: with its project, its repairs, and each place's layer and date. */
export function describeOpenFinding(
  environment: Environment,
  project: Project,
  finding: Finding,
  files: Files,
  t: Translate,
) {
  const placed = ({ path, line, quote }: Location) => {
    const { layer, role, changedAt } = files.get(path) ?? {};
    return { path, line, quote, layer, role, changedAt };
  };
  return {
    ...describeFinding(finding, t),
    ...placed(finding),
    related: finding.related.slice(0, MAX_RELATED).map(placed),
    project: project.path,
    offers: environment.readOnly ? [] : offersFor(finding, files.get(finding.path)),
  };
}

export type FindingView = ReturnType<typeof describeOpenFinding>;
