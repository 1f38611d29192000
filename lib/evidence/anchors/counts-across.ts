// The counts that take several files.
import { isAside, isInTests, isSource, isTest } from '../../base/file-roles';
import { groupBy } from '../../base/group-by';
import { parentOf } from '../../base/slash-paths';
import { type Reading, readAll } from './anchor';
import { listsIn, openingsIn, tablesIn, testsIn } from './counters';
import type { Snapshot } from './snapshots';

const MAX_TEST_FILES = 1500;
const MAX_PART_FILES = 100;
/** Where a program registers its parts, if no file is called after them. */
const ENTRY_POINT = /^(?:[^/]+\/){0,3}(?:main|server|app|index|cli)\.\w+$/;

const holdsTests = (path: string): boolean =>
  (isTest(path) && isSource(path)) || (path.endsWith('.rs') && isInTests(path));

export const countTestFiles = (snapshot: Snapshot, folder: string): Reading[] => [
  { path: `${folder || '.'}/`, id: 'test files', value: String(snapshot.filesIn(folder).filter(holdsTests).length) },
];

export async function countTests(snapshot: Snapshot, folder: string, stated: number): Promise<Reading[]> {
  const files = snapshot.filesIn(folder).filter(holdsTests);
  // With more files than tests, the line counts only a part of them.
  if (files.length === 0 || files.length > Math.min(stated, MAX_TEST_FILES)) return [];
  const counts = await readAll(snapshot, files, testsIn);
  return [{ path: `${folder || '.'}/`, id: 'tests', value: String(counts.reduce((a, b) => a + b, 0)), isRough: true }];
}

/** A schema is one file, or a folder of migrations. */
export async function countTables(snapshot: Snapshot, base: string): Promise<Reading[]> {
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

export const countInFiles = async (snapshot: Snapshot, files: readonly string[]): Promise<Reading[]> =>
  (await Promise.all([readAll(snapshot, files, listsIn), readAll(snapshot, files, openingsIn)])).flat();

/** The lists that bear a noun, and the sums of such declarations, in the files where a program has those parts. */
export async function countParts(snapshot: Snapshot, folder: string, bearsNoun: (name: string) => boolean) {
  const files = snapshot
    .filesIn(folder)
    .filter((path) => isSource(path) && (ENTRY_POINT.test(path) || bearsNoun(path)) && !isAside(path, folder));
  if (files.length > MAX_PART_FILES) return [];
  const readings = (await countInFiles(snapshot, files)).filter(({ id }) => bearsNoun(id));
  const openings = readings.filter(({ line }) => !line);
  const sums = [...groupBy(openings, ({ id }) => id)].map(([id, some]) => ({
    path: `${folder || '.'}/`,
    id,
    value: String(some.reduce((sum, { value }) => sum + Number(value), 0)),
  }));
  return [...sums, ...readings.filter(({ line }) => line)];
}
