import { GitFailure, runGit } from '../system/git/run-git';
import type { ProjectFacts } from './rule';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

/** Git's output as text. Where git gives no answer, this gives none either, and notes why in `failures`. */
export async function gitAnswer(root: string, args: readonly string[], failures?: Map<string, GitFailure>) {
  try {
    // Some commands say "no" with exit code 1.
    return String(await runGit(root, args, { answers: [0, 1] }));
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    failures?.set(root, error);
    return undefined;
  }
}

/** One hint for each checkout about which the rules got no answer. It is called after they have run. */
export function gitFailureFindings({ gitFailures, references, survey }: ProjectFacts): Finding[] {
  const hits = [...new Map([...references.failures, ...gitFailures])].map(([root, { kind, message: detail }]) => ({
    path: root,
    key: kind,
    values: { kind: kind.replace('-', '_'), detail },
    data: { kind },
  }));
  return findingsOf('git-failed', 'note', survey.project.path, hits);
}
