import path from 'node:path';
import { fold } from '../base/fold';
import { groupBy } from '../base/group-by';
import { remembered } from '../base/remembered';
import { mergeIndex } from '../document/diff/merge-index';
import { mergeNote, type Preference, type ThreeTexts } from '../document/diff/merge-note';
import { retarget } from '../document/edit/links';
import { applyEdits } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import { INDEX_NAME } from '../loader/index-cut';
import { MAX_FILE_BYTES } from '../system/disk/volume';
import type { Named, Pair, Sides, TextOf } from './pairs';
import { blobOf } from './repository';

/** A file with the text that both sides are to have, or none if it goes. */
export interface Merged extends Pair {
  result?: string;
  /** Set where the result may be a new text that neither side has. */
  text?: string;
  isConflict?: boolean;
  /** What the remote gets in place of the result: an index that lists the notes which the remote will have. */
  outgoing?: string;
  /** One side deleted it while the other changed it, so it stays. */
  isKept?: boolean;
}

const differs = ({ name, result }: Merged, side?: Named): boolean =>
  side?.blob !== result || (side !== undefined && side.name !== name);
export const arrives = (file: Merged): boolean => differs(file, file.ours);
export const leaves = (file: Merged): boolean => differs(file, file.theirs);
export const asSent = (file: Merged): Merged =>
  file.outgoing === undefined ? file : { ...file, result: blobOf(file.outgoing), text: file.outgoing };

export function mergeFile(name: string, texts: ThreeTexts, preference?: Preference, stays?: ReadonlySet<string>) {
  return name === INDEX_NAME ? mergeIndex(texts, preference, stays) : mergeNote(texts, preference);
}

/** The names that one side has and the merge does not, each with the name that its file gets. */
function renamesFor(pairs: readonly Pair[], side: keyof Sides): Map<string, string> {
  const moved = pairs.filter((pair) => pair.ours && pair.theirs && pair[side] && pair[side].name !== pair.name);
  return new Map(moved.map((pair) => [pair[side]?.name ?? '', pair.name]));
}

/** The text of the file `name`, with its links on the new names. One side may link to a note that the other renamed. */
function followRenames(text: string, name: string, renames: ReadonlyMap<string, string>, relabels: boolean): string {
  if (renames.size === 0) return text;
  const { dirname, join, relative } = path.posix;
  const edits = new MemoryDocument(text).references.flatMap((reference) => {
    const { style, target } = reference;
    const file = style === 'wikilink' ? target.replace(/(?:\.md)?$/i, '.md') : target;
    const next = renames.get(join(dirname(name), file).normalize('NFC'));
    const link = relabels ? reference : { ...reference, label: undefined };
    return next ? retarget(text, link, relative(`/${dirname(name)}`, `/${next}`)) : [];
  });
  return applyEdits(text, edits);
}

/** A side's text of a file, with its links on the names that the merge gives. */
type Followed = (pair: Pair, side: keyof Sides) => string | undefined;

function mergePair(pair: Pair, followed: Followed, stays?: ReadonlySet<string>): Merged {
  const [base, ours, theirs] = [pair.base?.blob, pair.ours?.blob, pair.theirs?.blob];
  const taking = (side: keyof Sides): Merged => {
    const text = followed(pair, side);
    return { ...pair, result: text === undefined ? pair[side]?.blob : blobOf(text), text };
  };
  if (ours === theirs) return { ...pair, result: ours };
  // An index that only one side changed may still have to keep the entry of a note that stays.
  const isPlain = !stays?.size || !ours || !theirs;
  if (isPlain && (base === ours || base === theirs)) return taking(base === ours ? 'theirs' : 'ours');
  if (!ours || !theirs) return { ...taking(ours ? 'ours' : 'theirs'), isKept: true };
  const texts = {
    base: followed(pair, 'base'),
    ours: followed(pair, 'ours') ?? '',
    theirs: followed(pair, 'theirs') ?? '',
  };
  const { text, isClean } = mergeFile(pair.name, texts, 'both', stays);
  // Claude Code would skip a larger file, and no later sync could read it.
  const fits = Buffer.byteLength(text) <= MAX_FILE_BYTES;
  return isClean && fits ? { ...pair, result: blobOf(text), text } : { ...pair, result: ours, isConflict: true };
}

export function mergePairs(pairs: readonly Pair[], textOf: TextOf): Merged[] {
  const renamesOn = remembered((side: keyof Sides) => renamesFor(pairs, side));
  const following =
    (relabels: boolean): Followed =>
    (pair, side) => {
      const file = pair[side];
      const text = file && textOf(file.blob);
      return file && text && followRenames(text, file.name, renamesOn(side), relabels);
    };
  const merge = (pair: Pair, stays?: ReadonlySet<string>): Merged => {
    const merged = mergePair(pair, following(true), stays);
    // A rename by hand may have left a link's label as it was, which is then no change of that side's.
    return merged.isConflict && renamesOn('base').size > 0 ? mergePair(pair, following(false), stays) : merged;
  };
  const isIndex = ({ name }: Pair): boolean => name === INDEX_NAME;
  const notes = pairs.filter((pair) => !isIndex(pair)).map((pair) => merge(pair));
  const stays = new Set(notes.flatMap(({ name, isKept }) => (isKept ? name : [])));
  return [...notes, ...pairs.filter(isIndex).map((pair) => merge(pair, stays))];
}

/** The files that would put a second spelling of one name on a side. macOS and Windows could hold only one of them. */
export function clashing(files: readonly Merged[]): Merged[] {
  const staying = files.filter(({ result }) => result);
  const alike = [...groupBy(staying, ({ name }) => fold(name)).values()].filter((some) => some.length > 1);
  return alike.flat().filter(({ name, ours, theirs }) => ours?.name !== name || theirs?.name !== name);
}
