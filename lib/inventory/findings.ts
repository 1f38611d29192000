import { findingsAcross } from '../audit/across';
import { splitDismissed } from '../audit/dismissals';
import { printsOf } from '../audit/rules/repeated-across-projects';
import { mergeFindings } from '../audit/run-rules';
import type { Finding } from '../audit/types';
import { perList } from '../base/per-list';
import { perWorkspace, type Workspace } from '../workspace/workspace';
import { type Overview, overviewsOf } from './overview';

/** A finding with the project that it was first seen in. */
export interface ProjectFinding extends Pick<Finding, 'id' | 'rule' | 'level' | 'cause'> {
  finding: Finding;
  overview: Overview;
}

const placedIn = new WeakMap<Overview, Record<'open' | 'dismissed', ProjectFinding[]>>();

function withOverview(finding: Finding, overview: Overview): ProjectFinding {
  const { id, rule, level, cause } = finding;
  return { id, rule, level, cause, finding, overview };
}

function placed(overview: Overview): Record<'open' | 'dismissed', ProjectFinding[]> {
  const place = (finding: Finding): ProjectFinding => withOverview(finding, overview);
  const lists = placedIn.get(overview) ?? { open: overview.open.map(place), dismissed: overview.dismissed.map(place) };
  placedIn.set(overview, lists);
  return lists;
}

export const joinedFindings = perList((all: readonly Overview[]) => ({
  open: mergeFindings(all.map((overview) => placed(overview).open)),
  dismissed: mergeFindings(all.map((overview) => placed(overview).dismissed)),
}));

const acrossOf = perWorkspace((workspace) =>
  perList((all: readonly Overview[]) =>
    findingsAcross(
      workspace,
      all.flatMap(({ survey }) => printsOf(survey)),
    ),
  ),
);

/** The findings that span projects, of those scanned so far. With `project`, only the ones that it has a part in. */
export async function spanningFindings(
  workspace: Workspace,
  project?: string,
): Promise<Record<'open' | 'dismissed', ProjectFinding[]>> {
  const { overviews } = await overviewsOf(workspace, workspace.projects(), true);
  const { open, dismissed } = splitDismissed(workspace, acrossOf(workspace)(overviews));
  const place = (finding: Finding): ProjectFinding[] => {
    const owners = 'files' in finding.data ? finding.data.files.map((file) => file.project) : [];
    const overview = overviews.find((each) => each.project.path === owners[0]);
    return overview && (project === undefined || owners.includes(project)) ? [withOverview(finding, overview)] : [];
  };
  return { open: open.flatMap(place), dismissed: dismissed.flatMap(place) };
}
