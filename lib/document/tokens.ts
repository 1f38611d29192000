import { estimateTokenCount } from 'tokenx';
import { perContent } from '../base/content';
import { perObject } from '../base/per-object';
import { joinLines, type Line } from './lines';

/** The context window that shares are given against. */
export const CONTEXT_WINDOW = 200_000;

/** A text that is longer than this fills most of the window alone, and counting all of it would hold up requests. */
const MAX_COUNTED_LENGTH = 500_000;
const [SAMPLES, SAMPLE_LENGTH] = [100, 1000];

function estimate(text: string): number {
  if (text.length <= MAX_COUNTED_LENGTH) return estimateTokenCount(text);
  const step = Math.floor(text.length / SAMPLES);
  const sample = Array.from({ length: SAMPLES }, (_, at) => text.slice(at * step, at * step + SAMPLE_LENGTH)).join('');
  return Math.round((estimateTokenCount(sample) * text.length) / sample.length);
}

const ofLines = perObject((lines: readonly Line[]) => estimate(joinLines(lines)));

/** Estimated tokens of a whole file. */
export const tokensOf = perContent((content) => estimate(content.text));

/** Estimated tokens of what Claude gets from a file. */
export function tokensOfLines(lines: readonly Line[] | undefined): number {
  return lines ? ofLines(lines) : 0;
}
