// Finds the notes that share one narrow subject, by the words that they stress and other notes lack.

import { parentOf } from '../base/slash-paths';
import type { Pausable } from '../base/slices';
import type { Note } from './suggestion';
import { rarityOf, type Weights } from './words';

/** The notes of a group must be this alike on average. */
const ALIKE = 0.205;
/** Two preferences have no names and numbers to agree in, so their likeness counts for this much. */
const OF_PREFERENCES = 1.15;
/** A new entry is often put beside one on its subject, so the likeness of neighbours in the index counts for this much. */
const OF_NEIGHBOURS = 1.2;
/** A word that no other note has counts for this much against a likeness. Most are turns of phrase. */
const LONE_WORD = 0.7;
/** A word in more notes than this tells of no narrow subject. Passing over it also keeps the work linear. */
const MAX_HOLDERS = 30;
/** Claude reads a note whole, so a merged one must stay small. */
const MAX_NOTES = 6;
const MAX_BYTES = 16_000;

/**
 * For each note, how much more alike it is to some earlier notes than the two are to any note, up to 1. What all of a
 * folder's notes have in common so counts for nothing.
 */
export function* likenesses(notes: readonly Weights[]): Pausable<Map<number, number>[]> {
  const { length } = notes;
  // For each word, a note's position and the word's weight there, then the next note's.
  const holders = new Map<number, number[]>();
  for (const [at, words] of notes.entries()) {
    words.forEach((weight, word) => {
      if (!holders.get(word)?.push(at, weight)) holders.set(word, [at, weight]);
    });
    if (at % 100 === 99) yield;
  }
  const rarities = Array.from({ length: length + 1 }, (_, count) => rarityOf(count, length));
  const [sums, sizes, totals] = [new Float64Array(length), new Float64Array(length), new Float64Array(length)];
  const all: Map<number, number>[] = [];
  for (const [at, words] of notes.entries()) {
    let square = 0;
    const met: number[] = [];
    words.forEach((weight, word) => {
      const held = holders.get(word) as number[];
      const rare = weight * (rarities[held.length / 2] as number);
      square += weight * rare * (held.length === 2 ? LONE_WORD ** 2 : 1);
      if (held.length > MAX_HOLDERS * 2) return;
      for (let next = 0, other = held[0] as number; other < at; next += 2, other = held[next] as number) {
        if (sums[other] === 0) met.push(other);
        (sums[other] as number) += rare * (held[next + 1] as number);
      }
    });
    sizes[at] = Math.sqrt(square);
    const alike = new Map<number, number>();
    for (const other of met) {
      const cosine = (sums[other] as number) / (sizes[other] as number) / Math.sqrt(square);
      (totals[at] as number) += cosine;
      (totals[other] as number) += cosine;
      if (cosine > ALIKE / 4) alike.set(other, cosine);
      sums[other] = 0;
    }
    all.push(alike);
    if (at % 100 === 99) yield;
  }
  const usual = (at: number): number => (totals[at] as number) / length;
  for (const [at, alike] of all.entries())
    for (const [other, cosine] of alike) alike.set(other, cosine - (usual(at) + usual(other)) / 2);
  return all;
}

/** Groups of two or more notes. The most alike are joined first, for as long as a whole group stays alike. */
export function* subjectsAmong(notes: readonly Note[]): Pausable<Note[][]> {
  const alike = yield* likenesses(notes.map(({ words }) => words));
  const likeness = (a: number, b: number): number =>
    (alike[Math.max(a, b)]?.get(Math.min(a, b)) ?? 0) *
    (notes[a]?.isPreference && notes[b]?.isPreference ? OF_PREFERENCES : 1) *
    (Math.abs((notes[a]?.entryLine ?? Number.NaN) - (notes[b]?.entryLine ?? Number.NaN)) <= 1 ? OF_NEIGHBOURS : 1);
  const pairs = alike.flatMap((others, a) =>
    [...others.keys()].flatMap((b) => (likeness(a, b) >= ALIKE ? { a, b, score: likeness(a, b) } : [])),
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
    if (scores.reduce((sum, score) => sum + score) >= ALIKE * scores.length)
      for (const at of joined) groups[at] = joined;
  }
  return [...new Set(groups)].filter(({ length }) => length > 1).map((group) => group.map((at) => notes[at] as Note));
}
