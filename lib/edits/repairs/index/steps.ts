import { groupBy } from '../../../base/group-by';
import { type IndexContents, type Part, sizeOf } from '../../../document/index-file/parts';
import { ancestorsOf, type Passage } from '../../../document/index-file/passages';
import { isDated } from '../../../document/index-file/signs';
import { MAX_INDEX_LENGTH, MAX_INDEX_LINES } from '../../../loader/index-cut';

/** One way to make room. */
export type ShrinkStep =
  | { kind: 'move'; part: Part }
  | { kind: 'shorten'; entry: Passage }
  /** The entry comes first, then the lines nested in it. */
  | { kind: 'sub-index'; passages: Passage[] };

/** Whether Claude got a passage before the repair. */
type IsLoaded = (passage: Passage) => boolean;

/** How readily a note's entry goes to a sub-index. */
export interface Standing {
  staleness: number;
  /** A feedback or user note. */
  isPersonal: boolean;
  /** One of the notes that changed last. */
  isRecent?: boolean;
}

/** Instructions that did not load before come back as long as all instructions take no more of the index than this. */
const INSTRUCTIONS_SHARE = 0.55;

export function shareOf(passages: readonly Passage[]): number {
  const { lines, length } = sizeOf(passages);
  return Math.max(lines / MAX_INDEX_LINES, length / MAX_INDEX_LENGTH);
}

/** Sorts by the first key that differs, the highest first. */
function byKeys<T>(items: readonly T[], keysOf: (item: T) => (number | boolean)[]): T[] {
  const keyed = items.map((item) => ({ item, keys: keysOf(item).map(Number) }));
  keyed.sort((a, b) => a.keys.map((key, at) => (b.keys[at] ?? 0) - key).find(Boolean) ?? 0);
  return keyed.map(({ item }) => item);
}

/** Text that Claude did not get goes first, then dated accounts, then sections that hold no instruction. */
export function movesOf(parts: readonly Part[], all: readonly Part[], loaded: IsLoaded): ShrinkStep[] {
  const withRules = new Set(all.flatMap(({ kind, section }) => (kind === 'rules' ? [section] : [])));
  return byKeys(parts, ({ passages, section }) => [
    !passages.some(loaded),
    isDated(section?.title ?? ''),
    !withRules.has(section),
    shareOf(passages),
  ]).map((part) => ({ kind: 'move', part }));
}

/** The instructions past the cut that there is no room for, the last first. Those that loaded are never among them. */
export function surplusRules(rules: readonly Part[], loaded: IsLoaded): ShrinkStep[] {
  let { lines, length } = sizeOf(rules.flatMap(({ passages }) => passages.filter(loaded)));
  return rules
    .flatMap((part): ShrinkStep[] => {
      const lost = part.passages.filter((passage) => !loaded(passage));
      const size = sizeOf(lost);
      const share = Math.max((lines + size.lines) / MAX_INDEX_LINES, (length + size.length) / MAX_INDEX_LENGTH);
      // A rule or two always come back: the link to them would take as much room.
      if (share > INSTRUCTIONS_SHARE && size.lines > 2) return [{ kind: 'move', part: { ...part, passages: lost } }];
      [lines, length] = [lines + size.lines, length + size.length];
      return [];
    })
    .reverse();
}

/** The stalest entries first, feedback and user entries last. An entry with a link or instruction nested in it stays. */
export function subIndexSteps(contents: IndexContents, standingOf: (name: string) => Standing, loaded: IsLoaded) {
  const { links, parts, instructing } = contents;
  const rules = parts.flatMap(({ kind, passages }) => (kind === 'rules' ? passages : []));
  const held = new Set([...links, ...rules].flatMap(ancestorsOf));
  const texts = parts.flatMap(({ passages }) => passages);
  const details = groupBy(texts, (passage) => ancestorsOf(passage).find((each) => !held.has(each)));
  const free = links.filter((entry) => !held.has(entry));
  return byKeys(free, (entry) => {
    const notes = entry.targets.map(standingOf);
    const staleness = notes.reduce((least, note) => Math.min(least, note.staleness), Number.MAX_VALUE);
    const isPersonal = notes.some((note) => note.isPersonal);
    // Feedback does not go stale as work does, so what Claude has been following stays longest. Open work rates as
    // likely to be stale, but the newest is what people are working on.
    const isFollowed = isPersonal && loaded(entry);
    const isInHand = loaded(entry) && notes.some((note) => note.isRecent);
    return [!isPersonal, !isFollowed, !instructing.has(entry), !isInHand, staleness, entry.lines[0].number];
  }).map((entry) => ({ kind: 'sub-index' as const, passages: [entry, ...(details.get(entry) ?? [])] }));
}
