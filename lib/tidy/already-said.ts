// Finds the passage of an instruction file that says what a note says.

import { statedIn, type Words } from '../analysis/gist';
import type { MemoryFile } from '../projects/survey';
import { type Idea, type Note, rarityIn } from './suggestion';

/** The share of a note's point, by the weight of its words, that one passage must hold. */
const POINT_SHARE = Number(process.env.P ?? 0.55);
/** A shorter point must stand there whole, since a single word may be all that it is about. */
const SHORT_POINT = 8;
const MIN_POINT = 3;
/** A word in more passages than this leads to none of them. */
const MAX_HOLDERS = 50;

interface Passage extends Words {
  file: MemoryFile;
}

/** Returns a function that gives the line of `instructions` which says a note's point, if one does. */
export function passageFinder(instructions: readonly MemoryFile[], notes: readonly Note[]) {
  const passages = instructions.flatMap((file) =>
    (file.content ? statedIn(file.content) : []).map((words): Passage => ({ ...words, file })),
  );
  const rarity = rarityIn([...passages.map(({ features }) => features), ...notes.map(({ gist }) => gist.head)]);
  const holders = new Map<number, Passage[]>();
  for (const passage of passages)
    for (const feature of passage.features) if (!holders.get(feature)?.push(passage)) holders.set(feature, [passage]);
  const weightOf = (features: readonly number[]): number => features.reduce((sum, each) => sum + rarity(each), 0);

  const sayerOf = ({ features, isNegated }: Words) => {
    if (features.length < MIN_POINT) return undefined;
    const sums = new Map<Passage, number>();
    for (const feature of features) {
      const some = holders.get(feature) ?? [];
      if (some.length <= MAX_HOLDERS) for (const each of some) sums.set(each, (sums.get(each) ?? 0) + rarity(feature));
    }
    const [[passage] = []] = [...sums].sort((a, b) => b[1] - a[1]);
    if (!passage) return undefined;
    const share = weightOf(features.filter((each) => passage.features.includes(each))) / weightOf(features);
    return { passage, share, n: features.length, isNegated };
  };

  return ({ gist, file }: Note): Idea['proof'][number] | undefined => {
    const found = gist.points.map(sayerOf);
    if (process.env.DUMP && found.some((x) => x && x.share > 0.3)) {
      const body = new Set(gist.body);
      console.error(
        'SAID',
        file.name,
        found
          .map(
            (x) =>
              x &&
              `${x.share.toFixed(2)}/${x.n} back ${(weightOf(x.passage.features.filter((f) => body.has(f))) / weightOf(x.passage.features)).toFixed(2)} neg ${+x.isNegated}${+x.passage.isNegated} ${x.passage.file.path.split('/').pop()}:${x.passage.line}`,
          )
          .join(' | '),
        'all',
        (weightOf(gist.body.filter((f) => holders.has(f))) / weightOf(gist.body)).toFixed(2),
      );
    }
    return found.find((x) => x && x.share >= (x.n < SHORT_POINT ? 1 : POINT_SHARE))?.passage;
  };
}
