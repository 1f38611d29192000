// What working in each folder adds to the start-up text. The loader gives every figure: this only picks the few files
// to ask it about, since most files of a tree bring the same as their neighbours.

import { distinctBy } from '../../base/group-by';
import { baseNameOf, parentOf } from '../../base/slash-paths';
import { tokensOfEntries } from '../../loader/entry';
import type { Machine } from '../../loader/machine';
import { resolve } from '../../loader/resolve';
import type { Context, Entry } from '../../loader/types';
import type { Disk } from '../../system/disk/disk';
import { filesOf } from '../source-tree';
import type { Survey } from '../survey';
import { ANY_FILE, scopeTest } from './scope-test';

export interface FolderCost {
  /** Relative to the start folder, with forward slashes. Empty for the start folder itself. */
  name: string;
  /** What reading the folder's costliest file adds, with all that the folders above it bring. */
  tokens: number;
  /** The memory files that this brings. */
  entries: readonly Entry[];
  /** Those of `entries` that no folder above brings. */
  own: readonly Entry[];
}

/** Every folder with the names of its own files. A folder comes after its parent. */
function foldersOf(files: readonly string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>([['', []]]);
  const namesIn = (folder: string): string[] => {
    const known = folders.get(folder);
    if (known) return known;
    namesIn(parentOf(folder));
    return folders.set(folder, []).get(folder) as string[];
  };
  for (const file of files) namesIn(parentOf(file)).push(baseNameOf(file));
  return folders;
}

/** The files that Claude may work on, relative to the start folder. Reading a memory file itself is no such work. */
function workFiles(disk: Disk, { project, tree }: Survey, { cwd, entries }: Context): string[] {
  const start = disk.relative(project.path, cwd);
  const below = start ? filesOf(tree).filter((file) => file.startsWith(`${start}/`)) : filesOf(tree);
  const memory = new Set(entries.map(({ path }) => disk.relative(cwd, path)));
  return below
    .map((file) => file.slice(start ? start.length + 1 : 0))
    .filter((file) => !memory.has(file) && !/(?:^|\/)\.claude\//.test(file));
}

/** Returns a function that gives one file of a folder for each set of scopes that its files are in. */
function fileSampler(disk: Disk, { cwd, entries }: Context) {
  const scopes = entries.flatMap(({ scope }) => scope ?? []);
  const tests = distinctBy(scopes, (scope) => JSON.stringify(scope)).map(({ base, patterns }) => {
    const slashed = (relative: string): string => relative && `${relative}/`;
    const isAbove = disk.contains(base, cwd);
    const [added, cut] = isAbove ? [slashed(disk.relative(base, cwd)), ''] : ['', slashed(disk.relative(cwd, base))];
    const test = scopeTest(patterns);
    return (prefix: string) => (prefix.startsWith(cut) ? test(added + prefix.slice(cut.length)) : undefined);
  });
  return (folder: string, names: readonly string[]): Map<string, string> => {
    const inFolder = tests.flatMap((test, at) => {
      const matches = test(folder && `${folder}/`);
      return matches ? { at, matches } : [];
    });
    const samples = new Map<string, string>();
    for (const name of inFolder.length > 0 ? [ANY_FILE, ...names] : [ANY_FILE]) {
      let key = '';
      for (const { at, matches } of inFolder) if (matches(name)) key += `${at} `;
      if (!samples.has(key)) samples.set(key, name);
    }
    return samples;
  };
}

/** Yields every folder after its parent, so that a caller can pause. Most have no file of their `own`. */
export function* walkFolderCosts(disk: Disk, machine: Machine, survey: Survey): Generator<FolderCost> {
  const { context } = survey;
  if (!context) return;
  const { cwd } = context;
  const nested = new Set(context.entries.flatMap(({ nestedIn }) => (nestedIn ? disk.relative(cwd, nestedIn) : [])));
  const samplesIn = fileSampler(disk, context);
  const answers = new Map<string, Entry[]>();
  const above = new Map<string, { nearest: string; brought: ReadonlySet<string> }>();
  const inNested = [...nested].map((folder) => `${folder}/${ANY_FILE}`);
  for (const [name, files] of foldersOf([...workFiles(disk, survey, context), ...inNested])) {
    const parent = (name !== '' && above.get(parentOf(name))) || { nearest: '', brought: new Set<string>() };
    const nearest = nested.has(name) ? name : parent.nearest;
    const choices = [...samplesIn(name, files)].map(([scopes, file]) => {
      const key = `${nearest}\0${scopes}`;
      const answer =
        answers.get(key) ?? resolve(disk, { ...machine, cwd, touch: disk.path.join(cwd, name, file) }).onTouch;
      answers.set(key, answer);
      return answer;
    });
    const entries = choices.reduce((most, each) => (tokensOfEntries(each) > tokensOfEntries(most) ? each : most));
    const own = entries.filter(({ realPath }) => !parent.brought.has(realPath));
    const brought = own.length > 0 ? new Set(entries.map(({ realPath }) => realPath)) : parent.brought;
    above.set(name, { nearest, brought });
    yield { name, tokens: tokensOfEntries(entries), entries, own };
  }
}

export const costliestFirst = (a: FolderCost, b: FolderCost): number =>
  b.tokens - a.tokens || (a.name < b.name ? -1 : 1);

export function folderCostsOf(disk: Disk, machine: Machine, survey: Survey): FolderCost[] {
  return [...walkFolderCosts(disk, machine, survey)].filter(({ own }) => own.length > 0).sort(costliestFirst);
}
