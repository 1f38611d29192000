import { estimateTokenCount } from 'tokenx';
import { type Content, isLarge, perContent } from '../base/content';
import { perObject } from '../base/per-object';
import { joinLines, type Line } from './lines';
import { cleanLinesOf } from './parse';

/** The context window that shares are given against. */
export const CONTEXT_WINDOW = 200_000;

/** Estimated tokens of a whole file. */
export const tokensOf = perContent((content) => estimateTokenCount(content.text));

/** A large file's clean lines take long to count, so that is a fact. */
export const cleanTokensOf = perContent((content) =>
  isLarge(content.text) ? estimateTokenCount(joinLines(cleanLinesOf(content))) : undefined,
);

const counted = new WeakMap<readonly Line[], number>();
const ofLines = perObject((lines: readonly Line[]) => counted.get(lines) ?? estimateTokenCount(joinLines(lines)));

/** Notes that `lines` are all of a file's clean ones, which need no second count. */
export function withCount(lines: readonly Line[], content: Content): readonly Line[] {
  const tokens = cleanTokensOf.has(content) ? cleanTokensOf(content) : undefined;
  if (tokens !== undefined) counted.set(lines, tokens);
  return lines;
}

/** Estimated tokens of what Claude gets from a file. */
export function tokensOfLines(lines: readonly Line[] | undefined): number {
  return lines ? ofLines(lines) : 0;
}
