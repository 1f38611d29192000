/** One expression that matches any of `patterns`, in any letter case. It lets a long list of words span lines. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');
