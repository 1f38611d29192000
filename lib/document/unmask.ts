import type { Content } from '../base/content';
import { spansOf } from './code';
import { maskedTextOf } from './masked';
import { type KnownSecrets, MASK } from './secrets';

/** Fewer dots are a list's bullet or an ellipsis. */
const DOTS = new RegExp(`${MASK}{4,}`, 'g');
const LINE = /[^\r\n]+/g;

/** Each run of dots in a masked text, with its line and its place in that line, and what `source` has there. */
const runsIn = (masked: string, source = masked) =>
  [...masked.matchAll(LINE)].flatMap(({ 0: line, index }) =>
    spansOf(DOTS, line, index).map((span, at) => ({ place: `${at} ${line.trim()}`, value: source.slice(...span) })),
  );

/**
 * A text that was written from masked `sources`, with their secrets back in the place of its dots. Dots are known by their
 * line if that is unchanged, or else by their length. Undefined where that leaves any doubt.
 */
export function unmasked(text: string, sources: readonly Content[], known: KnownSecrets): string | undefined {
  const runs = runsIn(text);
  if (runs.length === 0) return text;
  const secrets = sources.flatMap((content) => runsIn(maskedTextOf(content, known), content.text));
  const values = runs.map(({ place, value: dots }) => {
    const onLine = secrets.filter((each) => each.place === place);
    const candidates = onLine.length > 0 ? onLine : secrets.filter((each) => each.value.length === dots.length);
    return candidates.every(({ value }) => value === candidates[0]?.value) ? candidates[0]?.value : undefined;
  });
  return values.includes(undefined) ? undefined : text.replace(DOTS, () => values.shift() ?? '');
}
