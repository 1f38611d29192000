import { isRecord } from '../../base/is-record';
import { setField } from '../edit/frontmatter-edit';
import { withoutRepeatedKeys } from '../edit/repeated-keys';
import { readFrontmatter } from '../frontmatter';
import { countNewlines, splitLines } from '../lines';
import { MemoryDocument } from '../model';
import { noteFields } from '../note';
import { type MergeConflict, mergeTexts } from './merge-texts';

export interface ThreeTexts {
  /** Undefined where the two were written apart, with no text in common to start from. */
  base: string | undefined;
  ours: string;
  theirs: string;
}

/** What stands for a passage that each side changed in its own way. */
export type Preference = 'ours' | 'theirs' | 'both';

export interface MemoryMerge {
  text: string;
  /** False if `text` rests on the preference somewhere. */
  isClean: boolean;
}

/** Claude rewrites these with every change, so any two changes to one note would differ in them. */
const STAMPS = ['modified', 'originSessionId'].flatMap((key) => [[key], ['metadata', key]]);

const valueAt = (text: string, path: readonly string[]): unknown =>
  path.reduce<unknown>((data, key) => (isRecord(data) ? data[key] : undefined), readFrontmatter(text)?.data);

/** The texts, each with the stamps of the side that was written last. */
function withOneStamp(texts: ThreeTexts): ThreeTexts {
  const modified = (text: string): number => noteFields(readFrontmatter(text)).modified ?? 0;
  const later = modified(texts.ours) > modified(texts.theirs) ? texts.ours : texts.theirs;
  return STAMPS.reduce(({ base, ours, theirs }, path) => {
    const [was, ...values] = [base ?? '', ours, theirs].map((text) => valueAt(text, path));
    const value = valueAt(later, path);
    if (typeof value !== 'string' || new Set([was, ...values]).size < 3) return { base, ours, theirs };
    const stamped = (text: string): string => (valueAt(text, path) === undefined ? text : setField(text, path, value));
    return { base: base && stamped(base), ours: stamped(ours), theirs: stamped(theirs) };
  }, texts);
}

/** Whether `lines` has all of `some`, in their order. */
function holdsAll(lines: readonly string[], some: readonly string[]): boolean {
  return lines.reduce((found, line) => (line === some[found] ? found + 1 : found), 0) === some.length;
}

/** Both sides' lines, theirs first because they were shared first. What both start with stands once. */
function bothSides({ ours, theirs }: Pick<MergeConflict, 'ours' | 'theirs'>): string[] {
  if (holdsAll(theirs, ours)) return theirs;
  if (holdsAll(ours, theirs)) return ours;
  const differs = ours.findIndex((line, at) => line !== theirs[at]);
  // Two code blocks or comments that open alike each need their opening.
  const blocks = new MemoryDocument(ours.join('\n')).verbatimBlocks;
  const shared = (blocks.find(({ line, lastLine }) => line <= differs && differs < lastLine)?.line ?? differs + 1) - 1;
  // Two paragraphs that each start after a blank line keep one between them.
  const start = shared > 0 && ours[shared - 1]?.trim() === '' ? shared - 1 : shared;
  return [...theirs, ...ours.slice(start)];
}

export const preferred = (conflict: MergeConflict, preference: Preference): string[] =>
  preference === 'both' ? bothSides(conflict) : conflict[preference];

/** Two texts with nothing to start from agree only if one of them holds every line of the other. */
function mergeApart(ours: string, theirs: string, preference: Preference): MemoryMerge {
  const [ourLines = [], theirLines = []] = [ours, theirs].map((text) => splitLines(text.trim()).filter(Boolean));
  if (holdsAll(theirLines, ourLines)) return { text: theirs, isClean: true };
  if (holdsAll(ourLines, theirLines)) return { text: ours, isClean: true };
  if (preference !== 'both') return { text: preference === 'ours' ? ours : theirs, isClean: false };
  const head = ours.slice(0, readFrontmatter(ours)?.end ?? 0);
  // A second frontmatter would be read as text, so the note keeps ours.
  const from = head ? (readFrontmatter(theirs)?.end ?? 0) : 0;
  return { text: mergeTexts(head, ours, head + theirs.slice(from), bothSides).text, isClean: false };
}

/** Merges a note or an instruction file. Lines that both sides added at one place all stay, except among its fields. */
export function mergeNote(texts: ThreeTexts, preference: Preference = 'both'): MemoryMerge {
  const { base, ours, theirs } = withOneStamp(texts);
  if (base === undefined) return mergeApart(ours, theirs, preference);
  const trial = mergeTexts(base, ours, theirs, bothSides);
  const fieldLines = countNewlines(trial.text.slice(0, readFrontmatter(trial.text)?.end ?? 0).trimEnd());
  const disputed = trial.conflicts.map(({ base: replaced, line }) => replaced.length > 0 || line <= fieldLines);
  // Both sides may have added one key, each in another place.
  const { text, lines: repeats } = withoutRepeatedKeys(trial.text);
  if (!disputed.includes(true)) return { text, isClean: repeats.length === 0 };
  let at = 0;
  const settle = (conflict: MergeConflict): string[] => preferred(conflict, disputed[at++] ? preference : 'both');
  return { text: withoutRepeatedKeys(mergeTexts(base, ours, theirs, settle).text).text, isClean: false };
}
