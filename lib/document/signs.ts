import type { Skim } from './skim';

/** A quick way to the few lines that a slower reader has to look at. */
export interface Sign {
  test(text: string): boolean;
  /** Returns a function that gives the offset of the first match at or after rising offsets, or Infinity. */
  finderIn(skim: Skim): (from: number) => number;
}

/** A sign that any of `patterns` gives. Several short expressions run several times faster than one that joins them. */
export function signOf(...patterns: RegExp[]): Sign {
  const searches = patterns.map((pattern) => new RegExp(pattern, `${pattern.flags.replace('g', '')}g`));
  return {
    test: (text) => searches.some((pattern) => text.search(pattern) >= 0),
    finderIn(skim) {
      const finders = searches.map((pattern) => skim.finderOf(pattern));
      const found = finders.map(() => -1);
      return (from) => {
        let first = Number.POSITIVE_INFINITY;
        for (let at = 0; at < found.length; at++) {
          if ((found[at] as number) < from) found[at] = finders[at]?.(from)?.index ?? Number.POSITIVE_INFINITY;
          first = Math.min(first, found[at] as number);
        }
        return first;
      };
    },
  };
}
