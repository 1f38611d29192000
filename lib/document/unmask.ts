import type { Content } from '../base/content';
import { maskedTextOf } from './masked';
import { type KnownSecrets, MASK } from './secrets';

/** Fewer dots are a list's bullet or an ellipsis. */
const DOTS = new RegExp(`${MASK}{4,}`, 'g');
const LINE = /[^\r\n]+/g;

/** Each run of dots in a masked text, with its line and its place in that line. */
const runsIn = (masked: string) =>
  [...masked.matchAll(LINE)].flatMap(({ 0: line, index: from }) =>
    [...line.matchAll(DOTS)].map(({ 0: { length }, index }, at) => ({
      start: from + index,
      length,
      place: `${at} ${line.trim()}`,
    })),
  );

/**
 * A text that was written from masked `sources`, with their secrets back in the place of its dots. Dots are known by their
 * line if that is unchanged, or else by their length. Undefined where that leaves any doubt.
 */
export function unmasked(text: string, sources: readonly Content[], known: KnownSecrets): string | undefined {
  const runs = runsIn(text);
  if (runs.length === 0) return text;
  const secrets = sources.flatMap((content) =>
    runsIn(maskedTextOf(content, known)).map((run) => ({
      ...run,
      value: content.text.slice(run.start, run.start + run.length),
    })),
  );
  const values = runs.map(({ place, length }) => {
    const onLine = secrets.filter((each) => each.place === place);
    const candidates = onLine.length > 0 ? onLine : secrets.filter((each) => each.length === length);
    return candidates.every(({ value }) => value === candidates[0]?.value) ? candidates[0]?.value : undefined;
  });
  return values.includes(undefined) ? undefined : text.replace(DOTS, () => values.shift() ?? '');
}
