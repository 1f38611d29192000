// A note's entry in an index: its line, and the indented lines under it. People write things there that the note lacks.

import { applyEdits, linesOf } from '../../document/edit/text-edits';
import { findReferences } from '../../document/model';
import { listPlans } from '../../history/applied-plans';
import { INDEX_NAME } from '../../loader/index-cut';
import { linkResolver } from '../../projects/link-targets';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { readObject } from '../../store/objects';
import type { Workspace } from '../../workspace/workspace';
import { entryLines, isOnEntry } from './index-lines';
import { retarget } from './relink';

/** The list item of `index` that is about the note `name` alone, leading to `newName`. Empty if there is none. */
export function entryIn(
  workspace: Workspace,
  folder: MemoryFolder,
  index: string,
  name: string,
  newName = name,
): string[] {
  const find = linkResolver(workspace.disk, folder.folder, workspace.machine.home, [{ name }]);
  const all = findReferences(index);
  const own = all.find((each) => find(each, INDEX_NAME) && isOnEntry(index, each));
  if (!own || all.some((each) => each.line === own.line && !find(each, INDEX_NAME))) return [];
  const lines = linesOf(applyEdits(index, newName === name ? [] : retarget(index, own, newName)));
  const indent = /^(\s*)[-*+] /.exec(lines[own.line - 1] ?? '')?.[1];
  return indent === undefined
    ? []
    : entryLines(lines, own.line).map((at) => (lines[at - 1] ?? '').slice(indent.length));
}

/** The entry that an archived note had, for as long as the history keeps the plan that archived it. */
export function formerEntry(workspace: Workspace, folder: MemoryFolder, note: Topic, newName: string): string[] {
  const { disk, options } = workspace;
  for (const { steps } of listPlans(workspace.store)) {
    const from = steps.find(({ path }) => path === note.realPath)?.movedFrom;
    const hash = from && steps.find(({ path }) => path === folder.index.realPath)?.before;
    const index = hash && readObject(options.dataDir, hash);
    if (from && index)
      return entryIn(workspace, folder, index.toString(), disk.relative(disk.realPath(folder.folder), from), newName);
  }
  return [];
}
