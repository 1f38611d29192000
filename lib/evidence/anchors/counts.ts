// Counts that Memoscope can repeat. One is taken for the line's if it came out at that very number then. Where the
// counted thing bears the line's own noun, coming close is enough, since people count a little differently.
import { isAside } from '../../base/file-roles';
import { groupBy } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { baseNameOf, parentOf } from '../../base/slash-paths';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import type { PathIndex } from '../references/path-index';
import { type Anchor, type Reading, readAll, type Subject, stemsOf } from './anchor';
import { nounsOf, partsIn } from './counted';
import { countsInFolder, highestIn, linesIn } from './counters';
import { countInFiles, countParts, countTables, countTestFiles, countTests } from './counts-across';
import { isBound, numberIn, spelledLike } from './numbers';
import type { Snapshot } from './snapshots';

/** Many things come to a small number, so below these the counted thing must bear the line's own noun. */
const FEWEST_IN_FOLDER = 6;
const FEWEST_IN_FILE = 10;
/** Below this, a folder that the line does not name must have its members listed there. */
const FEWEST_UNNAMED = 4;
const FEWEST_TESTS = 30;
const MAX_NAMESAKES = 3;
/** How far off a count may be and still be the line's. */
const TOLERANCE = 0.1;
/** How far a count must have moved for "~40" to be wrong. */
const ROUGH_TOLERANCE = 0.25;

const foldersByStem = perObject(({ folders }: PathIndex) =>
  groupBy(folders, (folder) => stemsOf(baseNameOf(folder)).at(-1) ?? ''),
);

/** The product's folders whose names end in a stem. */
function foldersCalled(stem: string, { present, base }: Subject): string[] {
  const all = foldersByStem(present).get(stem) ?? [];
  const own = all.filter((each) => `/${each}`.startsWith(base && `/${base}/`) && !isAside(each, base));
  return own.length > MAX_NAMESAKES ? [] : own;
}

/** Whether the text goes on to name two of a folder's entries. */
function listsMembers(folder: string, { source, value, now }: Subject): boolean {
  const words = new Set(source.content.text.slice(value.end, value.end + 300).match(/[\w-]+/g));
  const members = new Set(now.filesIn(folder).map((path) => path.slice(folder.length + 1).replace(/[./].*/, '')));
  return [...members].filter((name) => words.has(name)).length >= 2;
}

const bears = (stems: readonly string[]) => (name: string) =>
  stemsOf(name).some((stem) => stem.length > 2 && stems.includes(stem));

/** One way to count. `isFirm`: what it counts bears the line's noun. */
interface Way extends Pick<Anchor, 'read' | 'isLoose' | 'matters'> {
  isFirm?: boolean;
}

function waysToCount(subject: Subject, nouns: string): Way[] {
  const { value, base, files, folders } = subject;
  const [file] = files;
  const stated = numberIn(value.written);
  const parts = partsIn(nouns);
  const stems = [...new Set([...stemsOf(nouns), ...parts])];
  const bearsNoun = bears(stems);
  const [isOfFiles, isOfLines, isOfTests, isOfTables] = (
    ['countedFiles', 'countedLines', 'countedTests', 'countedTables'] as const
  ).map((list) => EVERY_LANGUAGE.has(list, nouns));
  const isOfRange = isRangeEnd(subject);
  const count = isOfRange ? highestIn : countsInFolder;
  const inFolder = (folder: string) => async (snapshot: Snapshot) => count(folder, snapshot.filesIn(folder));
  const isPlural = /s\b/i.test(nouns) || (parts.length > 0 && /\P{ASCII}/u.test(nouns));
  const called = (isPlural ? stems : []).flatMap((stem) => foldersCalled(stem, subject));
  const isOnlyFolder = called.length === 1 && !isOfRange && !file && folders.length === 0;
  const unnamed = called
    .filter((folder) => stated >= FEWEST_UNNAMED || listsMembers(folder, subject))
    .map((folder): Way => ({ read: inFolder(folder), isLoose: true, isFirm: isOnlyFolder }));
  if (isOfRange) return [...folders.map((folder) => ({ read: inFolder(folder) })), ...unnamed];
  if (isOfLines) {
    const matters: Way['matters'] = (next, was) =>
      Math.abs(Number(next.value) - Number(was.value)) > stated * TOLERANCE;
    return file ? [{ read: (snapshot) => readAll(snapshot, [file], linesIn), matters, isFirm: true }] : [];
  }

  const ways = folders.flatMap((folder): Way | [] => {
    const isFirm = isOfFiles || bearsNoun(baseNameOf(folder));
    return isFirm || stated >= FEWEST_IN_FOLDER ? { read: inFolder(folder), isFirm } : [];
  });
  // Under a heading that names a file, a small number is seldom a count of what is in it.
  if (file && !isOfFiles && (stated >= FEWEST_IN_FOLDER || value.paths[0]?.line === value.line)) {
    const isMeant = ({ id }: Reading): boolean =>
      bearsNoun(id) || (isOfTests && /^it$|test/i.test(id)) || (id.startsWith('@') && value.before.includes(id));
    const read: Way['read'] = (snapshot) => countInFiles(snapshot, [file]);
    ways.push({ read: async (snapshot) => (await read(snapshot)).filter(isMeant), isFirm: true });
    if (stated >= FEWEST_IN_FILE) ways.push({ read, isLoose: true });
  }
  // A file that is named with a number of files stands for its folder.
  if (file && isOfFiles && parentOf(file) && stated >= FEWEST_IN_FOLDER)
    ways.push({ read: inFolder(parentOf(file)), isLoose: true });
  if (isOfTests && isOfFiles && stated >= FEWEST_IN_FOLDER)
    ways.push({ read: async (snapshot) => countTestFiles(snapshot, base) });
  if (isOfTests && !isOfFiles && !file && stated >= FEWEST_TESTS)
    ways.push({ read: (snapshot) => countTests(snapshot, folders[0] ?? base, stated), isLoose: true });
  if (isOfTables && stated >= FEWEST_UNNAMED)
    ways.push({ read: (snapshot) => countTables(snapshot, base), isLoose: true });
  if (parts.length > 0 && isPlural && !isOfFiles && !file && stated >= FEWEST_IN_FILE)
    for (const folder of new Set([folders[0] ?? base, base]))
      ways.push({
        read: (snapshot) => countParts(snapshot, folder, bears(parts)),
        isLoose: true,
        isFirm: folder === folders[0],
      });
  return [...ways, ...unnamed];
}

/** "09-billing" and "12-new-till" are the names of numbered things. */
const startsName = ({ value: { written, after } }: Subject): boolean =>
  written.startsWith('0') || /^-[a-z]+[-_.]\w/.test(after);

const isRangeEnd = ({ value }: Subject): boolean => /\d ?[-–~] ?$/.test(value.before);

/** The anchors of a count, the surest first. */
export function countAnchors(subject: Subject): Anchor[] {
  const { value } = subject;
  const stated = numberIn(value.written);
  if (value.kind !== 'number' || !/^[\d,]+$/.test(value.written) || stated < 2 || isBound(value)) return [];
  const nouns = isRangeEnd(subject) ? /(\p{L}+)[^\p{L}]*$/u.exec(value.before)?.[1] : nounsOf(value);
  if (!nouns || (startsName(subject) && !isRangeEnd(subject))) return [];
  const added = Number(/ \+ [^\d+]{0,12}(\d+)/.exec(value.after)?.[1]);
  const distanceOf = (reading: Reading): number => Math.abs(Number(reading.value) - stated);
  const anchor = (way: Way): Anchor => ({
    kind: 'count',
    key: nouns,
    isGuess: true,
    agrees: (reading) => distanceOf(reading) <= (reading.isRough ? stated * TOLERANCE : 0),
    spell: (next, was) => spelledLike(value.written, stated + Number(next.value) - Number(was?.value)),
    ...way,
    // "13 rules + 2 of our own" has taken the change in already.
    matters: (next, was) => Number(next.value) - stated !== added && way.matters?.(next, was) !== false,
  });
  const isRough = !isRangeEnd(subject) && /[~≈]\s?$/.test(value.before);
  const near = ({ read, matters }: Way): Anchor =>
    anchor({
      read: async (snapshot) => (await read(snapshot)).map((reading) => ({ ...reading, isRough: true })),
      matters: (next, was) =>
        distanceOf(next) > Math.max(distanceOf(was), isRough ? stated * ROUGH_TOLERANCE : 0) &&
        matters?.(next, was) !== false,
      isLoose: true,
    });
  const ways = waysToCount(subject, nouns);
  const firm = stated * TOLERANCE >= 1 ? ways.filter(({ isFirm }) => isFirm) : [];
  return [...(isRough ? [] : ways.map(anchor)), ...firm.map(near)];
}
