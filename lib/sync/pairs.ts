// Which file on each side is which. A file that one side renamed or archived is still the one that the other edited.

import { fold } from '../base/fold';
import { groupBy } from '../base/group-by';
import { plainText } from '../document/edit/text-edits';
import { readFrontmatter } from '../document/frontmatter';
import { featuresOf, similarity } from '../document/similarity';
import { INDEX_NAME } from '../loader/index-cut';

/** A folder's files: the id of each text by its name. */
export type Listing = ReadonlyMap<string, string>;

export interface Sides {
  base: Listing;
  ours: Listing;
  theirs: Listing;
}

export interface Named {
  name: string;
  blob: string;
}

/** One file as each side has it, with the name that it gets. */
export interface Pair extends Partial<Record<keyof Sides, Named>> {
  name: string;
}

/** Undefined for a text that is not at hand. */
export type TextOf = (blob: string) => string | undefined;

/** A new file with this share of the words of one that is gone is that one, renamed and edited. */
const ALIKE = 0.6;

export const bodyOf = (text = ''): string => plainText(text.slice(readFrontmatter(text)?.end)).trim();

/** The moves that `side` has made, from the old name to the new, of files that `other` still has in the old place. */
function movesOf(base: Listing, side: Listing, other: Listing, textOf: TextOf): Map<string, string> {
  const named = (listing: Listing): Named[] =>
    [...listing].flatMap(([name, blob]) => (name === INDEX_NAME ? [] : { name, blob }));
  let gone = named(base).filter(({ name }) => !side.has(name) && other.has(name));
  let added = gone.length > 0 ? named(side).filter(({ name }) => !base.has(name) && !other.has(name)) : [];
  const signs: ((file: Named) => string)[] = [
    ({ name }) => fold(name.replace(/^archive\//, '')),
    ({ blob }) => blob,
    // A rename changes the note's `name` field too.
    ({ blob }) => bodyOf(textOf(blob)),
  ];
  const moves = new Map<string, string>();
  for (const signOf of signs) {
    const targets = groupBy(added, signOf);
    for (const [sign, [from, rival]] of groupBy(gone, signOf)) {
      const [to, another] = targets.get(sign) ?? [];
      if (sign && to && !rival && !another) moves.set(from.name, to.name);
    }
    const taken = new Set(moves.values());
    [gone, added] = [gone.filter(({ name }) => !moves.has(name)), added.filter(({ name }) => !taken.has(name))];
  }
  // Only a file that the other side has changed needs following, and those are few.
  for (const from of gone.filter(({ name, blob }) => other.get(name) !== blob)) {
    const features = featuresOf(bodyOf(textOf(from.blob)));
    const [to, another] = added.filter(({ blob }) => similarity(features, featuresOf(bodyOf(textOf(blob)))) >= ALIKE);
    if (!to || another) continue;
    moves.set(from.name, to.name);
    added = added.filter((each) => each !== to);
  }
  return moves;
}

export function pairUp({ base, ours, theirs }: Sides, textOf: TextOf): Pair[] {
  const [ourMoves, theirMoves] = [movesOf(base, ours, theirs, textOf), movesOf(base, theirs, ours, textOf)];
  const targets = new Set([...ourMoves.values(), ...theirMoves.values()]);
  const fileIn = (listing: Listing, name: string): Named | undefined => {
    const blob = listing.get(name);
    return blob === undefined ? undefined : { name, blob };
  };
  return [...new Set([...base.keys(), ...ours.keys(), ...theirs.keys()])]
    .filter((name) => !targets.has(name))
    .map((name) => ({
      name: ourMoves.get(name) ?? theirMoves.get(name) ?? name,
      base: fileIn(base, name),
      ours: fileIn(ours, ourMoves.get(name) ?? name),
      theirs: fileIn(theirs, theirMoves.get(name) ?? name),
    }));
}
