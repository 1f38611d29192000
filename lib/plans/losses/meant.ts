// Which of a plan's losses are what it was made for.

import { sep } from 'node:path';
import { distinctBy } from '../../base/group-by';
import { lineNumbersOf } from '../../document/edit/entries';
import { documentOf } from '../../document/model';
import type { Entry } from '../../loader/types';
import type { Files, Intent } from '../intent';
import { isInView, type Losses, type LostFile } from '.';
import type { LoadedLine } from './lines';
import type { Sides } from './sides';

function testOf(files: Files = []): (file: Entry) => boolean {
  if (!('length' in files)) {
    const { layer, under } = files;
    return (file) =>
      file.layer === (layer ?? file.layer) && (under?.some((folder) => file.path.startsWith(folder + sep)) ?? true);
  }
  const paths = new Set(files);
  return ({ path, realPath }) => paths.has(path) || paths.has(realPath);
}

/** Returns a test for whether a line belongs to an index entry that names a file which `leaves`. */
function entryTest(all: readonly Sides[], leaves: (file: Entry) => boolean): (line: LoadedLine) => boolean {
  const folders = all.flatMap(({ before }) => before.folders);
  const byIndex = new Map<string, Set<number>>();
  for (const { index, topics, links } of distinctBy(folders, ({ index }) => index.realPath)) {
    const gone = new Set(topics.filter(leaves).map(({ path }) => path));
    if (gone.size === 0 || !index.content) continue;
    const toGone = links.filter(({ from, to }) => from === index.path && to && gone.has(to));
    const naming = new Set(toGone.map(({ line }) => line));
    const own = documentOf(index.content).entries.filter(({ line }) => naming.has(line));
    byIndex.set(index.realPath, new Set([...naming, ...own.flatMap(lineNumbersOf)]));
  }
  // An index that Claude Code generates holds nothing but entries.
  return ({ file, line }) => file.reason === 'index-generated' || (byIndex.get(file.realPath)?.has(line) ?? false);
}

/** `meant` holds those of `losses` that the intent covers. `carried` holds the files whose words Claude still gets. */
export function sortLosses(losses: Losses, all: readonly Sides[], intent: Intent = {}) {
  const { carries = new Map<string, string>(), projects = [] } = intent;
  const [retires, rewrites, rescopes] = [testOf(intent.retires), testOf(intent.rewrites), testOf(intent.rescopes)];
  const leaves = (file: Entry): boolean => retires(file) || carries.has(file.path);
  const isEntry = entryTest(all, leaves);
  const heirs = new Set(carries.values());
  const takers = all.flatMap(({ after }) => after.files.filter(({ path }) => heirs.has(path)));
  const inView = new Set(takers.filter(isInView).map(({ path }) => path));
  const unseen = new Set(takers.flatMap(({ path }) => (inView.has(path) ? [] : path)));
  const isCarried = ({ before }: LostFile): boolean => {
    const heir = carries.get(before.path);
    return heir !== undefined && !unseen.has(heir);
  };
  const meant = new Set<object>([
    ...losses.files.filter(({ before, after }) => retires(before) || (!after && rewrites(before))),
    // An index that is left empty loses no more than its lines.
    ...losses.files.filter(({ after }) => after?.role === 'index' && after.reason === 'empty'),
    ...losses.lines.filter(
      (line) =>
        line.cause !== 'cut' &&
        (leaves(line.file) || (line.cause !== 'skipped' && (rewrites(line.file) || isEntry(line)))),
    ),
    ...losses.scopes.filter(({ before }) => rescopes(before.file) || isEntry(before)),
    ...losses.projects.filter(({ project }) => projects === 'all' || projects.includes(project.path)),
  ]);
  return { meant, carried: new Set(losses.files.filter(isCarried)) };
}
