// Finds the passage of an instruction file that says what a note says.

import { addToGroup } from '../base/group-by';
import { inSlices } from '../base/slices';
import { isNegated } from '../document/sentences';
import { featuresOf, shareIn } from '../document/similarity';
import type { MemoryFile } from '../projects/survey';
import { gistOf, statedIn, type Told } from './gist';
import type { Note } from './suggestion';
import { rarityOf, wordsIn } from './words';

/**
 * What two shares must come to when multiplied: of the note's words that the instructions have anywhere, and of the words
 * that the note and one passage have in common. Each word is weighed by its rarity.
 */
const SAID = 0.32;
/** In a text with fewer words than this, a single word may be all that it is about. */
const SHORT = 10;
/** A word in more passages than this leads to none of them. */
const MAX_HOLDERS = 50;

interface Passage extends Told {
  file: MemoryFile;
  words: Set<number>;
}

/** Whether a passage with much of a note's words may yet say the opposite, or give another name or number. */
function mayDiffer({ file, words }: Note, { text }: Passage): boolean {
  const said = featuresOf(text);
  const [point] = gistOf(file.content)
    .points.map((each) => ({ ...each, own: featuresOf(each.text) }))
    .filter(({ own }) => own.size > 2)
    .sort((a, b) => shareIn(b.own, said) - shareIn(a.own, said));
  if (!point) return true;
  if (said.size >= SHORT * 2) return shareIn(point.own, said) >= 0.75 && isNegated(point.text) && !isNegated(text);
  const numbers = wordsIn((text.match(/\b\d+\b/g) ?? []).join(' '));
  return (
    isNegated(point.text) !== isNegated(text) ||
    numbers.some((each) => !words.has(each)) ||
    (Math.min(point.own.size, said.size) < SHORT && shareIn(point.own, said) < 1)
  );
}

/** Returns a function that gives the passage of `instructions` which says a note's point, if one does. */
export async function passageFinder(instructions: readonly MemoryFile[], notes: readonly Note[]) {
  const stated = instructions.flatMap((file) =>
    (file.content ? statedIn(file.content) : []).map((told) => ({ told, file })),
  );
  const holders = new Map<number, Passage[]>();
  await inSlices(stated, ({ told, file }) => {
    const passage = { ...told, file, words: new Set(wordsIn(told.text)) };
    for (const word of passage.words) addToGroup(holders, word, passage);
  });
  const rarities = new Map(
    [...holders].map(([word, { length }]) => [word, rarityOf(length, stated.length + notes.length)]),
  );
  const rarest = rarityOf(1, stated.length + notes.length);

  return (note: Note): Passage | undefined => {
    let [whole, covered] = [0, 0];
    note.words.forEach((weight, word) => {
      const rarity = rarities.get(word);
      whole += weight * (rarity ?? rarest);
      covered += weight * (rarity ?? 0);
    });
    // One passage has no more of the note than all of them have.
    if ((covered / whole) ** 1.5 < SAID) return undefined;
    const near = new Set(
      [...note.words.keys()].flatMap((word) => {
        const some = holders.get(word) ?? [];
        return some.length > MAX_HOLDERS ? [] : some;
      }),
    );
    const scored = [...near].map((passage) => {
      let [ofNote, ofPassage, size] = [0, 0, 0];
      for (const word of passage.words) {
        const [rarity, weight] = [rarities.get(word) ?? 0, note.words.get(word) ?? 0];
        ofNote += weight * rarity;
        ofPassage += weight && rarity;
        size += rarity;
      }
      return { passage, score: (covered / whole) * Math.sqrt((ofNote / whole) * (ofPassage / size)) };
    });
    return scored
      .filter(({ score }) => score >= SAID)
      .sort((a, b) => b.score - a.score)
      .find(({ passage }) => !mayDiffer(note, passage))?.passage;
  };
}
