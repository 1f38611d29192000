import { estimateTokenCount } from 'tokenx';
import { perContent } from '../base/content';
import { joinLines, type Line } from './lines';

/** The context window that shares are given against. */
export const CONTEXT_WINDOW = 200_000;

const ofLines = new WeakMap<readonly Line[], number>();

/** Estimated tokens of a whole file. */
export const tokensOf = perContent((content) => estimateTokenCount(content.text));

/** Estimated tokens of what Claude gets from a file. */
export function tokensOfLines(lines: readonly Line[] | undefined): number {
  if (!lines) return 0;
  const tokens = ofLines.get(lines) ?? estimateTokenCount(joinLines(lines));
  ofLines.set(lines, tokens);
  return tokens;
}
