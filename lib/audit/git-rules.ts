/** The rules that git proves. Their findings have `data.evidence`. */
export const GIT_RULES = ['outdated-reference', 'outdated-value', 'outdated-status'] as const;
export type GitRule = (typeof GIT_RULES)[number];

export const isProvenByGit = <T extends { rule: string }>(finding: T): finding is Extract<T, { rule: GitRule }> =>
  GIT_RULES.some((rule) => rule === finding.rule);
