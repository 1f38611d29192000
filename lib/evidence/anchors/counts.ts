// Counts that Memoscope can repeat. One is taken for the line's only if it came out at that very number then.
import { isAside } from '../../base/file-roles';
import { addToGroup } from '../../base/group-by';
import { baseNameOf, parentOf } from '../../base/slash-paths';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { type Anchor, type Reading, readAll, type Subject, stemsOf } from './anchor';
import { countsInFolder, highestIn, linesIn, listsIn, openingsIn, tablesIn, testsIn } from './counters';
import { isRough, numberIn, spelledLike } from './numbers';
import type { Snapshot } from './snapshots';

/** Many things come to a small number, so below these the counted thing must bear the line's own noun. */
const FEWEST_IN_FOLDER = 6;
const FEWEST_IN_FILE = 15;
const MAX_NAMESAKES = 3;
const MAX_TEST_FILES = 1500;
/** A runner counts each case of a table as a test, so its number is near the code's and no more. */
const TESTS_TOLERANCE = 0.1;

const NOUNS = /^\**(?:[ -]|(?=\p{Lo}))\**((?:[\p{L}.][\p{L}\d.]*[ -]?){1,3})/u;
const COUNTER = new RegExp(`^ ?${EVERY_LANGUAGE.any('counters')}`);
const LABEL = /((?:\p{L}+ ?){1,2})[*`/]* ?(?:\(|[:：|][\s*]*)$/u;
const TEST_FILE = /(?:[._](?:test|spec)\.\w+|(?:^|\/)test_\w+\.py|Tests?\.(?:java|kt|cs|swift)|(?:^|\/)tests\/.*\.rs)$/;

/** The words for what is counted: those after the number, or the label of a number that stands alone. */
function nounsOf({ value: { before, after } }: Subject): string | undefined {
  if (/^\**\s*(?:[)|]|$)/.test(after)) return LABEL.exec(before)?.[1];
  // In Korean, Japanese and Chinese, the noun stands before the number as often as after its counter.
  const counter = !EVERY_LANGUAGE.has('units', after.trimStart()) && COUNTER.exec(after)?.[0];
  if (counter)
    return (/^(?: \p{L}+|[\p{sc=Han}\p{sc=Katakana}ー]+)/u.exec(after.slice(counter.length)) ??
      /\p{L}+ ?$/u.exec(before) ?? [counter])[0].trim();
  const words = NOUNS.exec(after)?.[1]?.replace(/\.(?: .*|$)/, '');
  if (!words || EVERY_LANGUAGE.has('units', words)) return undefined;
  const [ending] = EVERY_LANGUAGE.matches('afterNouns', words);
  return words.slice(0, ending?.index).trim() || undefined;
}

async function countTests(snapshot: Snapshot, folder: string, stated: number): Promise<Reading[]> {
  const files = snapshot.filesIn(folder).filter((path) => TEST_FILE.test(path));
  // With more files than tests, the line counts only a part of them.
  if (files.length === 0 || files.length > Math.min(stated, MAX_TEST_FILES)) return [];
  const counts = await readAll(snapshot, files, testsIn);
  return [{ path: `${folder || '.'}/`, id: 'tests', value: String(counts.reduce((a, b) => a + b, 0)), isRough: true }];
}

/** A schema is one file, or a folder of migrations. */
async function countTables(snapshot: Snapshot, base: string): Promise<Reading[]> {
  const files = snapshot.filesIn(base).filter((path) => /(?<!down)\.(?:sql|prisma)$/.test(path) && !isAside(path));
  const schemas = new Map<string, Set<string>>();
  const read = await Promise.all(files.sort().map((path) => snapshot.read(path, tablesIn)));
  for (const [at, path] of files.entries()) {
    for (const place of [path, `${parentOf(path) || '.'}/`]) {
      const tables = schemas.get(place) ?? new Set();
      for (const { name, isDropped } of read[at] ?? []) tables[isDropped ? 'delete' : 'add'](name);
      schemas.set(place, tables);
    }
  }
  const counts = [...schemas].map(([path, { size }]) => ({ path, id: 'tables', value: String(size) }));
  const most = Math.max(...counts.map(({ value }) => Number(value)));
  // One migration's few tables are not the schema's.
  return counts.filter(({ value }) => Number(value) > most / 2);
}

/** Returns a function that gives the anchors of a count, the surest first. */
export function countAnchors(now: Snapshot): (subject: Subject) => Anchor[] {
  let byStem: Map<string, string[]> | undefined;
  const foldersCalled = (stem: string, base: string): string[] => {
    if (!byStem) {
      byStem = new Map();
      const folders = new Set<string>();
      for (const path of now.filesIn(''))
        for (let folder = parentOf(path); folder && !folders.has(folder); folder = parentOf(folder))
          folders.add(folder);
      for (const folder of folders) {
        const name = stemsOf(baseNameOf(folder)).at(-1) ?? '';
        addToGroup(byStem, name, folder);
      }
    }
    const own = (byStem.get(stem) ?? []).filter(
      (each) => `/${each}`.startsWith(base && `/${base}/`) && !isAside(each, base),
    );
    return own.length > MAX_NAMESAKES ? [] : own;
  };

  return (subject) => {
    const { value, base, files, folders } = subject;
    const stated = numberIn(value.written);
    if (value.kind !== 'number' || !/^[\d,]+$/.test(value.written) || stated < 2 || isRough(value)) return [];
    const isRangeEnd = /\d ?[-–~] ?$/.test(value.before);
    const nouns = isRangeEnd ? /(\p{L}+)[^\p{L}]*$/u.exec(value.before)?.[1] : nounsOf(subject);
    if (!nouns) return [];
    const stems = stemsOf(nouns);
    const bearsNoun = (name: string): boolean => stemsOf(name).some((stem) => stem.length > 2 && stems.includes(stem));
    const counts = (list: 'countedFiles' | 'countedLines' | 'countedTests' | 'countedTables'): boolean =>
      EVERY_LANGUAGE.has(list, nouns);
    const anchor = (read: Anchor['read'], more?: Partial<Anchor>): Anchor => ({
      kind: 'count',
      key: nouns,
      read,
      isGuess: true,
      agrees: ({ value: count, isRough: isNear }) =>
        Math.abs(Number(count) - stated) <= (isNear ? stated * TESTS_TOLERANCE : 0),
      spell: (next, was) => spelledLike(value.written, stated + Number(next.value) - Number(was?.value)),
      ...more,
    });
    const inFolders = (some: readonly string[], more?: Partial<Anchor>): Anchor[] =>
      some.map((folder) =>
        anchor(async (snapshot) => (isRangeEnd ? highestIn : countsInFolder)(folder, snapshot.filesIn(folder)), more),
      );
    const unnamed = stated < 4 || !/s\b/i.test(nouns) ? [] : stems.flatMap((stem) => foldersCalled(stem, base));
    if (isRangeEnd) return [...inFolders(folders), ...inFolders(unnamed, { isLoose: true })];

    const [file] = files;
    if (counts('countedLines')) {
      const matters: Anchor['matters'] = (next) => Math.abs(Number(next.value) - stated) > stated / 10;
      return file ? [anchor((snapshot) => readAll(snapshot, [file], linesIn), { matters })] : [];
    }
    const isOfFiles = counts('countedFiles');
    const anchors = inFolders(
      folders.filter((folder) => stated >= FEWEST_IN_FOLDER || isOfFiles || bearsNoun(folder.split('/').at(-1) ?? '')),
    );
    if (file && !isOfFiles) {
      const isMeant = ({ id }: Reading): boolean => bearsNoun(id) || (counts('countedTests') && /^it$|test/.test(id));
      const inFile = async (snapshot: Snapshot): Promise<Reading[]> =>
        (await Promise.all([readAll(snapshot, [file], listsIn), readAll(snapshot, [file], openingsIn)])).flat();
      anchors.push(anchor(async (snapshot) => (await inFile(snapshot)).filter(isMeant)));
      if (stated >= FEWEST_IN_FILE) anchors.push(anchor(inFile, { isLoose: true }));
    }
    if (counts('countedTests') && isOfFiles) {
      const testFiles = async (snapshot: Snapshot): Promise<Reading[]> => {
        const { length } = snapshot.filesIn(base).filter((path) => TEST_FILE.test(path));
        return [{ path: `${base || '.'}/`, id: 'test files', value: String(length) }];
      };
      if (stated >= FEWEST_IN_FOLDER) anchors.push(anchor(testFiles));
    } else if (counts('countedTests') && !file && stated >= 2 * FEWEST_IN_FILE) {
      anchors.push(anchor((snapshot) => countTests(snapshot, folders[0] ?? base, stated), { isLoose: true }));
    }
    if (counts('countedTables') && stated >= 4)
      anchors.push(anchor((snapshot) => countTables(snapshot, base), { isLoose: true }));
    return [...anchors, ...inFolders(unnamed, { isLoose: true })];
  };
}
