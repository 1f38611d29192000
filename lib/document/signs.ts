import type { Skim } from './skim';

/** A quick way to the few lines that a slower reader has to look at. */
export interface Sign {
  test(text: string): boolean;
  /** Returns a function that gives the offset of the first match at or after rising offsets, or Infinity. */
  finderIn(text: string, skim?: Skim): (from: number) => number;
}

/** A sign that any of `patterns` gives. Several short expressions run several times faster than one that joins them. */
export function signOf(...patterns: RegExp[]): Sign {
  const searches = patterns.map((pattern) => new RegExp(pattern, `${pattern.flags.replace('g', '')}g`));
  const search = (pattern: RegExp, text: string, from: number): number => {
    pattern.lastIndex = from;
    return pattern.exec(text)?.index ?? Number.POSITIVE_INFINITY;
  };
  return {
    test: (text) => searches.some((pattern) => Number.isFinite(search(pattern, text, 0))),
    finderIn(text, skim) {
      const found = searches.map((pattern) => (skim?.mayMatch(pattern) === false ? Number.POSITIVE_INFINITY : -1));
      return (from) => {
        for (let at = 0; at < found.length; at++)
          if ((found[at] as number) < from) found[at] = search(searches[at] as RegExp, text, from);
        return Math.min(...found);
      };
    },
  };
}
