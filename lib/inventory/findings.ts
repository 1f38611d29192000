import type { ProjectAudit } from '../audit';
import { findingsAcross } from '../audit/across';
import { splitDismissed } from '../audit/dismissals';
import { mergeFindings } from '../audit/run-rules';
import type { Finding } from '../audit/types';
import { perList } from '../base/per-list';
import { perObject } from '../base/per-object';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { auditsOf } from './overview';

/** A finding with the audit of the project that it was first seen in. */
export interface ProjectFinding extends Pick<Finding, 'id' | 'rule' | 'level' | 'cause'> {
  finding: Finding;
  audit: ProjectAudit;
}

type Lists = Record<'open' | 'dismissed', ProjectFinding[]>;

function withAudit(finding: Finding, audit: ProjectAudit): ProjectFinding {
  const { id, rule, level, cause } = finding;
  return { id, rule, level, cause, finding, audit };
}

const placed = perObject((audit: ProjectAudit): Lists => {
  const place = (finding: Finding): ProjectFinding => withAudit(finding, audit);
  return { open: audit.open.map(place), dismissed: audit.dismissed.map(place) };
});

export const joinedFindings = perList((all: readonly ProjectAudit[]) => ({
  open: mergeFindings(all.map((audit) => placed(audit).open)),
  dismissed: mergeFindings(all.map((audit) => placed(audit).dismissed)),
}));

const acrossOf = perObject((catalogue: Catalogue) =>
  perList((all: readonly ProjectAudit[]) => findingsAcross(catalogue, all)),
);

/** The findings that span projects, once all have been audited. With `project`, only the ones that it has a part in. */
export async function spanningFindings(workspace: Workspace, project?: string): Promise<Lists> {
  const { audits } = await auditsOf(workspace, workspace.projects(), true);
  const isWhole = audits.length === workspace.projects().length;
  const { open, dismissed } = splitDismissed(workspace.store, isWhole ? await acrossOf(workspace)(audits) : []);
  const place = (finding: Finding): ProjectFinding[] => {
    const owners = 'files' in finding.data ? finding.data.files.map((file) => file.project) : [];
    const audit = audits.find((each) => each.project.path === owners[0]);
    return audit && (project === undefined || owners.includes(project)) ? [withAudit(finding, audit)] : [];
  };
  return { open: open.flatMap(place), dismissed: dismissed.flatMap(place) };
}
