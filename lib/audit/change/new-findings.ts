import { perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { secretsOf } from '../../document/masked';
import { secretValues } from '../../document/secrets';
import type { ProjectFacts } from '../rule';
import type { Finding } from '../types';

export interface Audited {
  facts: ProjectFacts;
  findings: readonly Finding[];
}

const secretsByLine = perContent((content) => groupBy(secretsOf(content), ({ line }) => line));

/** What a finding is about, in words that stay the same when its line or its file moves. */
function identityOf(finding: Finding, { withArchived }: ProjectFacts): string {
  switch (finding.rule) {
    case 'secret': {
      // Its quote is masked, so another value in the same place would look like the old one.
      const content = withArchived.find(({ path }) => path === finding.path)?.content;
      const onLine = (content && secretsByLine(content).get(finding.line)) ?? [];
      return `secret\0${secretValues(content?.text ?? '', onLine).join('\0')}`;
    }
    // Moving a line changes its date, and so whether git can prove anything of it.
    case 'outdated-reference':
    case 'missing-path':
      return `absent\0${finding.data.written}`;
    case 'missing-script':
      return `absent\0${finding.data.name}`;
    default:
      return `${finding.rule}\0${finding.subject}`;
  }
}

function hasGrown(old: Finding, finding: Finding): boolean {
  if (old.rule === 'over-budget' && finding.rule === 'over-budget') return finding.data.tokens > old.data.tokens;
  return old.rule === finding.rule && finding.related.length > old.related.length;
}

/**
 * Compares two sides' findings. Each old one excuses one new one: first in its own file, then in any other, since a
 * finding that only moved is not new. `formerPath` gives the path that a file had.
 */
export function compareFindings(before: Audited, after: Audited, formerPath: (path: string) => string) {
  const left = new Set(before.findings);
  const excused = new Map<Finding, Finding>();
  const matchBy = (keyOf: (finding: Finding, identity: string, path: string) => string | undefined): void => {
    const waiting = groupBy(left, (old) => keyOf(old, identityOf(old, before.facts), old.path));
    for (const finding of after.findings) {
      if (excused.has(finding)) continue;
      const key = keyOf(finding, identityOf(finding, after.facts), formerPath(finding.path));
      const old = key === undefined ? undefined : waiting.get(key)?.shift();
      if (old && left.delete(old)) excused.set(finding, old);
    }
  };
  matchBy((_, identity, path) => `${identity}\0${path}`);
  matchBy(({ subject }, identity) => (subject === '' ? undefined : identity));
  const added = after.findings.filter((finding) => {
    const old = excused.get(finding);
    return !old || hasGrown(old, finding);
  });
  return { added, older: after.findings.length - added.length, fixed: left.size };
}
