import { fold } from '../base/fold';
import { groupBy } from '../base/group-by';
import { oppositeOrders } from '../document/claims/opposites';
import { splitType } from '../document/note-types';
import { firstLineOf } from '../document/parse';
import { similarity } from '../document/similarity';
import type { ChangeSet } from '../edits/steps/change-set';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import { gistOf } from './gist';
import type { Idea, Note } from './suggestion';
import { subjectIn, wordsIn } from './words';

const MAX_WORDS = 3;
/** Notes say the same if they have this share of their words in common. */
const SAME_SHARE = 0.4;

/** The words of a note's file name, in their order. `key` is the same for their inflections. */
const nameOf = ({ file }: Note) =>
  (fold(subjectIn(file.name)).match(/\p{L}[\p{L}\p{M}\p{N}]+/gu) ?? []).flatMap((text, place) => {
    const features = wordsIn(text);
    return features.length > 0 ? { text, place, features, key: features.join() } : [];
  });

/** What a group is about. Without `isName`, the words would fit other notes just as well, or are only one note's. */
export interface Subject {
  words: string[];
  isName: boolean;
}

/** Returns a function that finds the subject of some of `all`, in the words of their file names. */
export function subjectFinder(all: readonly Note[]): (notes: readonly Note[]) => Subject {
  const holders = groupBy(all.flatMap(nameOf), ({ key }) => key);
  return (notes) => {
    const candidates = [...groupBy(notes.flatMap(nameOf), ({ key }) => key).values()].flatMap((uses) => {
      const [shortest] = uses.toSorted((a, b) => a.text.length - b.text.length);
      if (!shortest) return [];
      const place = uses.reduce((sum, each) => sum + each.place, 0) / uses.length;
      const stress = Math.min(...notes.map(({ words }) => words.get(shortest.features[0] ?? 0) ?? 0));
      const leads = uses.filter((each) => each.place === 0).length * 2 > notes.length;
      return { ...shortest, count: uses.length, place, stress, leads };
    });
    const shared = candidates.filter(({ count }) => count * 2 > notes.length).sort((a, b) => a.place - b.place);
    const [first, second] = shared;
    if (!first) {
      const stressed = candidates.filter(({ stress }) => stress > 0).sort((a, b) => b.stress - a.stress);
      return { words: stressed.slice(0, 2).map(({ text }) => text), isName: false };
    }
    // One word names a group that has most of the notes with that word, or a good part if their names start with it.
    const isName = Boolean(second) || (holders.get(first.key)?.length ?? 0) < first.count * (first.leads ? 3 : 2);
    return { words: shared.slice(0, MAX_WORDS).map(({ text }) => text), isName };
  };
}

export const largestOf = (notes: readonly Note[]): Note =>
  notes.reduce((a, b) => (b.file.content.size > a.file.content.size ? b : a));

function sayTheSame(notes: readonly Note[]): boolean {
  const said = new Set(largestOf(notes).words.keys());
  return notes.every(({ words }) => similarity(new Set(words.keys()), said) >= SAME_SHARE);
}

/** The reason to merge notes that disagree, which only their owner can settle. */
export function conflictIn(notes: readonly Note[]): Pick<Idea, 'reason' | 'proof'> | undefined {
  const sides = oppositeOrders(notes.map(({ file }) => file));
  if (!sides) return undefined;
  const [one, other] = sides;
  const reason: Message = { id: 'tidy.why.opposite', values: { one: one.file.name, other: other.file.name } };
  return { reason, proof: [one, other] };
}

/** A path beside a note's, spelled as that one is: with its type in front, and its kind of dash. */
function pathLike(path: string, words: readonly string[]): string {
  return path.replace(/[^\\/]+$/, (name) => {
    const type = name.slice(0, -splitType(name).rest.length);
    return `${type}${words.join(name.includes('_') ? '_' : '-')}.md`;
  });
}

/** The step that merges a group: into a note named for its subject, or else into its largest. */
export function asOneNote(notes: Note[], { words, isName }: Subject, names: ChangeSet): Idea {
  const [{ path }, isSame] = [largestOf(notes).file, sayTheSame(notes)];
  const named = pathLike(path, words);
  const isNew = isName && !isSame && !names.isTaken(named);
  const to = isNew
    ? names.reserve(named)
    : (notes.find(({ file }) => isName && file.path === named)?.file.path ?? path);
  const values = { count: notes.length, words: words.join(isName ? ' ' : ', ') || titleFrom(path) };
  const reason: Message = { id: isSame ? 'tidy.why.same' : 'tidy.why.subject', values };
  const pointIn = ({ content }: Note['file']): number => gistOf(content).points[0]?.line ?? firstLineOf(content);
  const proof = notes.map(({ file }) => ({ file, line: pointIn(file) }));
  return { action: 'merge', notes, to, reason, proof };
}
