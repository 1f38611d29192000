import { isProvenByGit } from '../audit/git-rules';
import type { Finding } from '../audit/types';
import type { Translate } from '../i18n/message';
import { pick } from './pick';

/** A finding as the CLI and the routes give it. */
export function describeFinding(finding: Finding, t: Translate) {
  const { rule, quote, related, message, data } = finding;
  return {
    ...pick(finding, 'id', 'rule', 'level', 'path', 'line'),
    message: t(message.id, message.values),
    quote,
    related,
    byModel: rule === 'second-opinion' || rule === 'contradicted-by-code',
    evidence: isProvenByGit(finding) || finding.rule === 'diverged-copy' ? finding.data.evidence : undefined,
    data,
  };
}
