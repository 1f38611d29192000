import { fold } from '../base/fold';
import { groupBy } from '../base/group-by';
import { oppositeOrders } from '../document/claims/opposites';
import { splitType } from '../document/note-types';
import { firstLineOf } from '../document/parse';
import { featuresOf, shareIn } from '../document/similarity';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import type { Idea, NewNames, Note } from './suggestion';

const MAX_WORDS = 3;
/** One note says what another does if it has this share of its words. */
const SAME_SHARE = 0.6;

const wordsIn = ({ file }: Note): string[] => [
  ...new Set(fold(titleFrom(file.name)).match(/\p{L}[\p{L}\p{M}\p{N}]+/gu)),
];

/** The words that more than half of the notes' file names have. A word such as "no" only counts between others. */
function sharedWords(notes: readonly Note[]): string[] {
  const all = [...groupBy(notes.flatMap(wordsIn), (word) => word)];
  const words = all.flatMap(([word, { length }]) => (length * 2 > notes.length ? word : [])).slice(0, MAX_WORDS);
  const tells = (word: string): boolean => featuresOf(word).size > 0;
  return words.slice(Math.max(0, words.findIndex(tells)), words.findLastIndex(tells) + 1);
}

/** Returns a function that gives words to name a group by, unless they would fit another of `all` just as well. */
export function namerAmong(all: readonly Note[]): (notes: readonly Note[]) => string[] {
  const holders = groupBy(all.flatMap(wordsIn), (word) => word);
  return (notes) => {
    const words = sharedWords(notes);
    const [only = '', second] = words;
    return second || (holders.get(only)?.length ?? 0) <= notes.length ? words : [];
  };
}

export const largestOf = (notes: readonly Note[]): Note =>
  notes.reduce((a, b) => (b.file.content.size > a.file.content.size ? b : a));

function sayTheSame(notes: readonly Note[]): boolean {
  const said = new Set(largestOf(notes).gist.body);
  return notes.every(({ gist }) => shareIn(new Set(gist.body), said) >= SAME_SHARE);
}

/** The reason to merge notes that disagree, which only their owner can settle. */
export function conflictIn(notes: readonly Note[]): Pick<Idea, 'reason' | 'proof'> | undefined {
  const sides = oppositeOrders(notes.map(({ file }) => file));
  if (!sides) return undefined;
  const [one, other] = sides;
  return {
    reason: { id: 'tidy.why.opposite', values: { one: one.file.name, other: other.file.name } },
    proof: [one, other],
  };
}

/** A path beside a note's, spelled as that one is: with its type in front, and its kind of dash. */
function pathLike(path: string, words: readonly string[]): string {
  return path.replace(/[^\\/]+$/, (name) => {
    const type = name.slice(0, -splitType(name).rest.length);
    return `${type}${words.join(name.includes('_') ? '_' : '-')}.md`;
  });
}

/** The step that merges a group: into a note named for its subject, or else into its largest. */
export function asOneNote(notes: Note[], words: readonly string[], names: NewNames): Idea {
  const [{ path }, isSame] = [largestOf(notes).file, sayTheSame(notes)];
  const named = pathLike(path, words);
  const isNew = !isSame && words.length > 0 && !names.isTaken(named);
  const to = isNew ? names.take(named) : (notes.find(({ file }) => file.path === named)?.file.path ?? path);
  const values = { count: notes.length, words: sharedWords(notes).join(' ') || titleFrom(path) };
  const reason: Message = { id: isSame ? 'tidy.why.same' : 'tidy.why.subject', values };
  const proof = notes.map(({ file, gist }) => ({ file, line: gist.points[0]?.line ?? firstLineOf(file.content) }));
  return { action: 'merge', notes, to, reason, proof };
}
