// Finds the passage of an instruction file that says what a note says.

import { statedIn, type Words } from '../analysis/gist';
import { addToGroup } from '../base/group-by';
import type { MemoryFile } from '../projects/survey';
import { countsIn, type Note, rarityOf } from './suggestion';

// Shares are of words, each weighed by its rarity.
/** A passage repeats a note if it has this share of the note's point. */
const REPEATS = 0.75;
/** Or it sums the note up: it has some of the point, and this share of its own words is the note's. */
const SUMS_UP = { point: 0.3, own: 0.72 };
/** Either way, the instructions together must have this share of the note's text, or the note says too much more. */
const COVERED = 0.55;
/** A text with fewer words than this must agree in all of them, since a single word may be all that it is about. */
const SHORT = 10;
const MIN_POINT = 3;
/** A passage with fewer than this share of a note's number of words can be one of its points at most. */
const MIN_SIZE = 1 / 8;
/** A word in more passages than this leads to none of them. */
const MAX_HOLDERS = 50;
const MAX_TRIED = 3;

interface Passage extends Words {
  file: MemoryFile;
}

/** Returns a function that gives the passage of `instructions` which says a note's point, if one does. */
export function passageFinder(instructions: readonly MemoryFile[], notes: readonly Note[]) {
  const passages = instructions.flatMap((file) =>
    (file.content ? statedIn(file.content) : []).map((words): Passage => ({ ...words, file })),
  );
  const counts = countsIn([...passages.map(({ features }) => features), ...notes.map(({ gist }) => gist.head)]);
  const rarity = (feature: number): number => rarityOf(counts.get(feature) ?? 1, passages.length + notes.length);
  const holders = new Map<number, Passage[]>();
  for (const passage of passages) for (const feature of passage.features) addToGroup(holders, feature, passage);
  const weightOf = (features: readonly number[]): number => features.reduce((sum, each) => sum + rarity(each), 0);
  const shareOf = (features: readonly number[], text: { has(feature: number): boolean }): number =>
    weightOf(features.filter((each) => text.has(each))) / (weightOf(features) || 1);

  const likeliest = ({ features }: Words): Passage[] => {
    const sums = new Map<Passage, number>();
    for (const feature of features) {
      const some = holders.get(feature) ?? [];
      if (some.length <= MAX_HOLDERS) for (const each of some) sums.set(each, (sums.get(each) ?? 0) + rarity(feature));
    }
    return [...sums]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MAX_TRIED)
      .map(([passage]) => passage);
  };

  return ({ gist: { points, head, body } }: Note): Passage | undefined => {
    const own = new Set([...head, ...body]);
    const says = (point: Words, passage: Passage): boolean => {
      if (passage.features.length < body.length * MIN_SIZE) return false;
      const [said, isShort] = [shareOf(point.features, new Set(passage.features)), passage.features.length < SHORT * 2];
      // A short passage with the note's words may well say the opposite, or give another number.
      if (isShort && (point.isNegated !== passage.isNegated || passage.numbers.some((each) => !own.has(each))))
        return false;
      if (said >= (point.features.length < SHORT ? 1 : REPEATS)) return passage.isNegated || !point.isNegated;
      return passage.features.length >= SHORT && said >= SUMS_UP.point && shareOf(passage.features, own) >= SUMS_UP.own;
    };
    const isCovered = shareOf(body, holders) >= COVERED;
    return (isCovered ? points : [])
      .filter(({ features }) => features.length >= MIN_POINT)
      .flatMap((point) => likeliest(point).filter((passage) => says(point, passage)))[0];
  };
}
