import type { Audit } from '../audit';
import { mergeFindings } from '../audit/run-rules';
import type { Finding } from '../audit/types';
import { type Overview, perOverviews } from './overview';

/** A finding with the project that it was first seen in. */
export interface ProjectFinding extends Pick<Finding, 'id' | 'rule' | 'level' | 'cause'> {
  finding: Finding;
  overview: Overview;
}

const placedIn = new WeakMap<Overview, Record<keyof Audit, ProjectFinding[]>>();

function placed(overview: Overview): Record<keyof Audit, ProjectFinding[]> {
  const place = (finding: Finding): ProjectFinding => ({
    id: finding.id,
    rule: finding.rule,
    level: finding.level,
    cause: finding.cause,
    finding,
    overview,
  });
  const lists = placedIn.get(overview) ?? { open: overview.open.map(place), dismissed: overview.dismissed.map(place) };
  placedIn.set(overview, lists);
  return lists;
}

export const joinedFindings = perOverviews((all) => ({
  open: mergeFindings(all.map((overview) => placed(overview).open)),
  dismissed: mergeFindings(all.map((overview) => placed(overview).dismissed)),
}));
