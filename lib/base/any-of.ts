/** One expression that matches any of `patterns`, in any letter case. It lets a long list of words span lines. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** A quick test of a text. */
export type Sign = Pick<RegExp, 'test'>;

/** Several short expressions run several times faster than one that joins them. */
export const either = (...signs: Sign[]): Sign => ({ test: (text) => signs.some((sign) => sign.test(text)) });
