// Short sketches of texts' features (MinHash) find the likely pairs of alike texts, so that not all pairs are compared.

import { COMMON_FEATURES, listFeatures, mixed } from './similarity';

/** One byte for each bin, as a Latin-1 string: it is the smallest form that also goes into JSON. */
export type Sketch = string;

const BINS = 96;
const ROWS = 3;
const BANDS = BINS / ROWS;
/** A text is compared with this many earlier ones that share a band with it, which keeps the work linear. */
const NEIGHBOURS = 3;
const EMPTY = 0xffff;

/** By attempt and bin: an empty bin borrows from others, in an order of its own that is the same for every text. */
let lenders: Uint8Array | undefined;
const lenderAt = (at: number): number => mixed((at % BINS) * 7919 + 1 + Math.floor(at / BINS)) % BINS;

const LOW_BITS = 0x1fff;
/** By a feature's low bits. A look into this table is several times quicker than one into the set. */
const MAY_BE_COMMON = new Uint8Array(LOW_BITS + 1);
for (const feature of COMMON_FEATURES) MAY_BE_COMMON[feature & LOW_BITS] = 1;

const bins = new Uint16Array(BINS);
const bytes = Buffer.alloc(BINS);

/** Undefined for a text too short to be called a duplicate. */
export function sketchOf(text: string): Sketch | undefined {
  bins.fill(EMPTY);
  for (const feature of listFeatures(text)) {
    if (MAY_BE_COMMON[feature & LOW_BITS] && COMMON_FEATURES.has(feature)) continue;
    const bin = feature % BINS;
    bins[bin] = Math.min(bins[bin] as number, feature >>> 15);
  }
  lenders ??= new Uint8Array(256 * BINS).map((_, at) => lenderAt(at));
  let filled = 0;
  for (let bin = 0; bin < BINS; bin++) filled += Number(bins[bin] !== EMPTY);
  if (filled < 5) return undefined;
  for (let bin = 0; bin < BINS; bin++) {
    let value = bins[bin] as number;
    for (let at = bin; value === EMPTY && at < lenders.length; at += BINS)
      value = bins[lenders[at] as number] as number;
    bytes[bin] = value;
  }
  return bytes.toString('latin1');
}

/** How many of their bins two sketches agree in. `all` holds every sketch's bytes, one after another. */
function agreement(all: Uint8Array, first: number, second: number): number {
  let same = 0;
  for (let bin = 0; bin < BINS; bin++) if (all[first * BINS + bin] === all[second * BINS + bin]) same += 1;
  return same;
}

/** The pairs of positions whose sketches agree in at least the given share of their bins. */
export function likelyPairs(sketches: readonly Sketch[], share: number): [number, number][] {
  const count = sketches.length;
  const all = Buffer.from(sketches.join(''), 'latin1');
  const pairs = new Set<number>();
  const keys = new Int32Array(count);
  // A hash table of one band's keys. `latest` leads to the last sketch with a key, and `earlier` on from there.
  const latest = new Int32Array(count * 4);
  const earlier = new Int32Array(count);
  for (let band = 0; band < BANDS; band++) {
    latest.fill(-1);
    for (let at = 0; at < count; at++) {
      let key = 0;
      for (let row = 0; row < ROWS; row++) key = (key << 8) | (all[at * BINS + band * ROWS + row] as number);
      let slot = mixed(key) % latest.length;
      while (latest[slot] !== -1 && keys[latest[slot] as number] !== key) slot = (slot + 1) % latest.length;
      let other = latest[slot] as number;
      keys[at] = key;
      earlier[at] = other;
      latest[slot] = at;
      for (let tried = 0; other >= 0 && tried < NEIGHBOURS; tried++, other = earlier[other] as number)
        if (agreement(all, at, other) >= share * BINS) pairs.add(other * count + at);
    }
  }
  return [...pairs].sort((a, b) => a - b).map((pair) => [Math.floor(pair / count), pair % count]);
}
