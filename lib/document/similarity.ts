// Texts are compared as sets of features: words where a script has spaces, and pairs of characters in Korean, Japanese
// and Chinese. Short sketches of the sets (MinHash) find the likely pairs, so that not all pairs are compared.

import { fold } from '../base/fold';

const BINS = 96;
const ROWS = 3;
const BANDS = BINS / ROWS;
/** A text is compared with this many earlier ones that share a band with it, which keeps the work linear. */
const NEIGHBOURS = 3;
const EMPTY = 0xffff;

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 2;
}

function eachFeature(text: string, take: (feature: number) => void): void {
  let [word, length, previous] = [0, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const isDigit = code >= 48 && code <= 57;
    if (isDigit || (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000)) {
      // Six letters stand for the word, which makes most inflections equal.
      if (length < 6 || isDigit) word = (Math.imul(word, 31) + code) | 0;
      length += isDigit ? 3 : 1;
      continue;
    }
    if (length > 2) take(mixed(word));
    if (length > 0) previous = 0;
    word = 0;
    length = 0;
    if (code >= 0x3040 && code <= 0xd7a3) {
      if (previous) take(mixed((previous << 16) | code));
      previous = code;
    } else if (code !== 32) previous = 0;
  }
}

const COMMON = new Set<number>();
eachFeature('the and for with that this are was you your any all its from into has have why how apply', (each) =>
  COMMON.add(each),
);

export function featuresOf(text: string): Set<number> {
  const features = new Set<number>();
  eachFeature(fold(text), (feature) => features.add(feature));
  for (const common of COMMON) features.delete(common);
  return features;
}

/** Shared features over all features. */
export function similarity(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared += 1;
  return shared / (a.size + b.size - shared || 1);
}

const bins = new Uint16Array(BINS);

/** Undefined for a text too short to be called a duplicate. */
export function sketchOf(text: string): Uint16Array | undefined {
  let filled = 0;
  bins.fill(EMPTY);
  eachFeature(fold(text), (feature) => {
    const bin = feature % BINS;
    const value = feature >>> 15;
    if (value >= (bins[bin] as number) || COMMON.has(feature)) return;
    if (bins[bin] === EMPTY) filled += 1;
    bins[bin] = value;
  });
  if (filled < 5) return undefined;
  const sketch = bins.slice();
  // An empty bin borrows from others, in an order of its own that is the same for every text.
  for (let bin = 0; bin < BINS; bin++) {
    for (let attempt = 1; sketch[bin] === EMPTY; attempt++)
      sketch[bin] = bins[mixed(bin * 7919 + attempt) % BINS] as number;
  }
  return sketch;
}

/** The pairs of positions whose sketches agree in at least the given share of their bins. */
export function likelyPairs(sketches: readonly Uint16Array[], share: number): [number, number][] {
  const pairs = new Map<number, [number, number]>();
  const earlier = new Int32Array(sketches.length);
  for (let band = 0; band < BANDS; band++) {
    const latest = new Map<number, number>();
    sketches.forEach((sketch, at) => {
      let key = 0;
      for (let row = 0; row < ROWS; row++)
        key = (Math.imul(key, 65_599) + (sketch[band * ROWS + row] as number)) & 0x3fffffff;
      earlier[at] = latest.get(key) ?? -1;
      latest.set(key, at);
      for (
        let other = earlier[at] as number, count = 0;
        other >= 0 && count < NEIGHBOURS;
        other = earlier[other] as number, count++
      ) {
        const theirs = sketches[other] as Uint16Array;
        let same = 0;
        for (let bin = 0; bin < BINS; bin++) if (sketch[bin] === theirs[bin]) same += 1;
        if (same >= share * BINS) pairs.set(other * sketches.length + at, [other, at]);
      }
    });
  }
  return [...pairs].sort(([a], [b]) => a - b).map(([, pair]) => pair);
}
