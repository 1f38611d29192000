// Finds the passage of an instruction file that says what a note says.

import { addToGroup } from '../base/group-by';
import { baseNameOf } from '../base/slash-paths';
import { inSlices } from '../base/slices';
import { isNegated } from '../document/sentences';
import { featuresOf, shareIn } from '../document/similarity';
import type { MemoryFile } from '../projects/survey';
import { gistOf, statedIn, type Told } from './gist';
import type { Note } from './suggestion';
import { rarityOf, wordsIn } from './words';

/**
 * What two shares must come to when multiplied: of a passage's words that the note has, and of the note's point that the
 * passage has. Each word is weighed by its rarity.
 */
const SAID = 0.3;
const MIN_POINT = 3;
/** In a text with fewer words than this, a single word may be all that it is about. */
const SHORT = 10;
/** A word in more passages than this leads to none of them. */
const MAX_HOLDERS = 50;
const MAX_POINTER_LENGTH = 200;
const MAX_TRIED = 5;

interface Passage extends Told {
  heading: string;
  file: MemoryFile;
  /** The weight of its own words, which those of its heading are not among. */
  size: number;
}

/** Whether a passage with much of a point's words may yet say the opposite, or give another name or number. */
function mayDiffer({ words }: Note, point: string, passage: string): boolean {
  const [own, said] = [featuresOf(point), featuresOf(passage)];
  if (said.size >= SHORT * 2) return shareIn(own, said) >= 0.75 && isNegated(point) && !isNegated(passage);
  const numbers = wordsIn((passage.match(/\b\d+\b/g) ?? []).join(' '));
  return (
    isNegated(point) !== isNegated(passage) ||
    numbers.some((each) => !words.has(each)) ||
    (Math.min(own.size, said.size) < SHORT && shareIn(own, said) < 1)
  );
}

/** Returns a function that gives the passage of `instructions` which says a note's point, if one does. */
export async function passageFinder(instructions: readonly MemoryFile[], notes: readonly Note[]) {
  const passages = instructions.flatMap((file) =>
    (file.content ? statedIn(file.content) : []).map((told): Passage => ({ ...told, file, size: 0 })),
  );
  const holders = new Map<number, Passage[]>();
  await inSlices(passages, (passage) => {
    for (const word of new Set(wordsIn(passage.text))) addToGroup(holders, word, passage);
  });
  const rarity = (word: number): number => rarityOf(holders.get(word)?.length ?? 1, passages.length + notes.length);
  const weightOf = (words: number[]): number => words.reduce((sum, word) => sum + rarity(word), 0);
  for (const [word, some] of holders) for (const passage of some) passage.size += rarity(word);

  return (note: Note): Passage | undefined => {
    const shared = new Map<Passage, number>();
    note.words.forEach((_, word) => {
      const some = holders.get(word);
      if (!some || some.length > MAX_HOLDERS) return;
      const weight = rarity(word);
      for (const passage of some) shared.set(passage, (shared.get(passage) ?? 0) + weight);
    });
    const near = [...shared].filter(([{ size }, weight]) => weight / size >= SAID).sort((a, b) => b[1] - a[1]);
    const points = (near.length > 0 ? gistOf(note.file.content).points : [])
      .map(({ text }) => ({ text, words: [...new Set(wordsIn(text))] }))
      .filter(({ words }) => words.length >= MIN_POINT);
    return near.slice(0, MAX_TRIED).find(([passage, weight]) => {
      // A line that sends Claude to the note describes it in the note's own words.
      if (passage.text.includes(baseNameOf(note.file.name)) && passage.text.length < MAX_POINTER_LENGTH) return false;
      const text = `${passage.heading}\n${passage.text}`;
      const said = new Set(wordsIn(text));
      const shareOf = (words: number[]): number => weightOf(words.filter((each) => said.has(each))) / weightOf(words);
      const shares = points.map((point) => ({ ...point, share: shareOf(point.words) }));
      const [best] = shares.sort((a, b) => b.share - a.share);
      return best && (best.share * weight) / passage.size >= SAID && !mayDiffer(note, best.text, text);
    })?.[0];
  };
}
