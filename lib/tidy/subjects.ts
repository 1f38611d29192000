// Finds the notes that share one narrow subject, by the rare words of their file names, descriptions and texts.

import type { Pausable } from '../base/pausable';
import { parentOf } from '../base/slash-paths';
import { featuresOf } from '../document/similarity';
import { titleFrom } from '../edits/tidying/section';
import { countsIn, type Note, rarityOf } from './suggestion';

type Compared = Pick<Note, 'file' | 'gist'>;

/** What each part of a note counts for in its likeness to another. */
const PARTS: { share: number; of(note: Compared): readonly number[] }[] = [
  { share: 0.15, of: ({ file }) => [...featuresOf(titleFrom(file.name).replace(/\b\d+\b/g, ''))] },
  { share: 0.25, of: ({ gist }) => gist.head },
  { share: 0.6, of: ({ gist }) => gist.body },
];
/** Two notes must be this alike to make a group. Others may join it if they are `ALIKE_MORE` to its notes on average. */
const ALIKE = 0.18;
const ALIKE_MORE = 0.145;
/** A word that no other note has counts for this much against a likeness. Most are turns of phrase. */
const LONE_WORD = 0.6;
/**
 * What a likeness counts for, by how many of the two notes are preferences. One and a fact are kept for different reasons.
 * Two are short, and have no names and numbers to agree in.
 */
const BY_PREFERENCES = [1, 0.8, 1.25];
/** Very short notes would be alike by a single word. */
const MIN_SHARED = 3;
/** A word in more notes than this tells of no narrow subject. Passing over it also keeps the work linear. */
const MAX_HOLDERS = 30;
/** Claude reads a note whole, so a merged one must stay small. */
const MAX_NOTES = 6;
const MAX_BYTES = 16_000;

interface Holder {
  at: number;
  weight: number;
}

/** For each note, how alike it is to the earlier notes that it shares a rare word with, from 0 to 1. */
export function* likenesses(notes: readonly Compared[]): Pausable<Map<number, number>[]> {
  const parts = PARTS.map(({ share, of }) => {
    const texts = notes.map(of);
    return { share, texts, counts: countsIn(texts), holders: new Map<number, Holder[]>() };
  });
  const [sums, shared] = [new Float64Array(notes.length), new Uint32Array(notes.length)];
  const all: Map<number, number>[] = [];
  for (let at = 0; at < notes.length; at++) {
    const met: number[] = [];
    for (const { share, texts, counts, holders } of parts) {
      const features = texts[at] ?? [];
      const held = features.map((feature) => counts.get(feature) ?? 1);
      const weights = held.map((count) => rarityOf(count, notes.length) * (count === 1 ? LONE_WORD : 1));
      const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
      for (const [position, count] of held.entries()) {
        if (count === 1 || count > MAX_HOLDERS) continue;
        const feature = features[position] as number;
        const [weight, earlier] = [(weights[position] as number) / length, holders.get(feature)];
        for (const other of earlier ?? []) {
          if ((shared[other.at] as number)++ === 0) met.push(other.at);
          (sums[other.at] as number) += share * weight * other.weight;
        }
        if (!earlier?.push({ at, weight })) holders.set(feature, [{ at, weight }]);
      }
    }
    const alike = new Map<number, number>();
    for (const other of met) {
      const sum = sums[other] as number;
      if (sum > ALIKE / 4 && (shared[other] as number) >= MIN_SHARED) alike.set(other, sum);
      sums[other] = shared[other] = 0;
    }
    all.push(alike);
    if (at % 100 === 99) yield;
  }
  return all;
}

/** Groups of two or more notes. The most alike are joined first, for as long as a whole group stays alike. */
export function* subjectsAmong(notes: readonly Note[]): Pausable<Note[][]> {
  const alike = yield* likenesses(notes);
  const likeness = (a: number, b: number): number =>
    (alike[Math.max(a, b)]?.get(Math.min(a, b)) ?? 0) *
    (BY_PREFERENCES[Number(notes[a]?.isPreference) + Number(notes[b]?.isPreference)] ?? 1);
  const pairs = alike.flatMap((others, a) =>
    [...others.keys()].flatMap((b) => (likeness(a, b) >= ALIKE_MORE ? { a, b, score: likeness(a, b) } : [])),
  );
  // Whoever sorted notes into subfolders meant them to be apart.
  const folderOf = (at: number): string => parentOf(notes[at]?.file.name ?? '');
  const groups = notes.map((_, at) => [at]);
  for (const { a, b } of pairs.sort((x, y) => y.score - x.score)) {
    const [ours = [], theirs = []] = [groups[a], groups[b]];
    const joined = [...ours, ...theirs].sort((x, y) => x - y);
    const bytes = joined.reduce((sum, at) => sum + (notes[at]?.file.content.size ?? 0), 0);
    const isOneFolder = folderOf(a) === folderOf(b);
    if (ours === theirs || !isOneFolder || joined.length > MAX_NOTES || bytes > MAX_BYTES) continue;
    const scores = ours.flatMap((one) => theirs.map((other) => likeness(one, other)));
    if (scores.reduce((sum, score) => sum + score) >= (joined.length > 2 ? ALIKE_MORE : ALIKE) * scores.length)
      for (const at of joined) groups[at] = joined;
  }
  return [...new Set(groups)].filter(({ length }) => length > 1).map((group) => group.map((at) => notes[at] as Note));
}
