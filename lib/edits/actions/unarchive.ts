import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { Refusal } from '../../base/refusal';
import { type IndexRow, indexRowsOf } from '../../document/edit/index-rows';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';
import { listPlans } from '../../history/applied-plans';
import { INDEX_NAME } from '../../loader/index-cut';
import { planner } from '../../plans/plan';
import { ARCHIVE_FOLDER, type MemoryFolder, type Topic } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { Environment } from '../../store/environment';
import { listArchivedInstructions } from '../steps/archive';
import type { ChangeSet } from '../steps/change-set';
import { relinkFolder } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { formerTexts } from '../steps/former-texts';
import { assertInFolder, assertMovable } from '../steps/locks';
import { resolverIn } from '../steps/relink';
import { relist } from '../steps/relist';
import { beginPlan, fileInput, openFile, requireNote } from '../steps/target';

/** The plan that archived a note, and the name that the note had, for as long as the history keeps that plan. */
function archivingOf({ disk, store }: Environment, folder: MemoryFolder, note: Topic) {
  const place = disk.ownPath(note.path);
  for (const plan of listPlans(store).filter(({ undone, undoes }) => !undone && !undoes)) {
    const from = plan.steps.find(({ path }) => path === place)?.movedFrom;
    const formerName = from && disk.relative(disk.realPath(folder.folder), from);
    if (!formerName) continue;
    const wasLive = !formerName.startsWith('../') && !formerName.startsWith(`${ARCHIVE_FOLDER}/`);
    return wasLive ? { plan, formerName } : undefined;
  }
  return undefined;
}

/**
 * A path has many spellings, and following a file there and back can end at another. This gives each line that was
 * `relinked` the spelling of the newest of the `former` texts in which it says the same and leads to the same files.
 */
function withFormerSpelling(
  { present, relinked }: { present: string; relinked: string },
  former: readonly string[],
  leadsTo: (reference: Reference) => string,
): string {
  const meaningOf = ({ prefix, key, references }: IndexRow): string =>
    [prefix, key, ...new Set(references.map(leadsTo))].join('\0');
  const rowsOf = (text: string): IndexRow[] => indexRowsOf(new MemoryDocument(text));
  const lines = linesOf(present);
  let changed = rowsOf(relinked).filter(({ number, text }) => text !== lines[number - 1]);
  let result = relinked;
  for (const version of former) {
    if (changed.length === 0) break;
    const known = groupBy(rowsOf(version), meaningOf);
    changed = changed.filter((row) => {
      const same = known.get(meaningOf(row));
      const match = same?.find(({ number }) => number === row.number) ?? same?.[0];
      if (match && match.text !== row.text) result = spliceLines(result, row.number, 1, [match.text]);
      return !match;
    });
  }
  return result;
}

/** Gives the links that have followed a note to the archive and back the spelling that they had. */
function respell(changes: ChangeSet, folder: MemoryFolder, note: Topic, newName: string): void {
  const { disk, store } = changes.catalogue;
  const files = linkablesOf(folder).map((file) => (file.name === note.name ? { ...file, name: newName } : file));
  const find = resolverIn(changes.catalogue, folder, files);
  const written = new Map(changes.done().operations.map(({ path, content }) => [path, content]));
  for (const file of [{ ...folder.index, name: INDEX_NAME }, ...folder.topics]) {
    const name = file === note ? newName : file.name;
    const path = disk.path.join(folder.folder, name);
    const [present, relinked] = [file.content?.text ?? '', written.get(path)];
    if (typeof relinked !== 'string' || relinked === present) continue;
    const leadsTo = (each: Reference): string => find(each, name)?.name ?? disk.path.resolve(path, '..', each.target);
    const former = formerTexts(store, disk.realPath(path));
    changes.edit(path, () => withFormerSpelling({ present, relinked }, former, leadsTo), { keepsDate: true });
  }
}

export const unarchive = planner({
  input: z.object(fileInput),
  async plan(input, workspace) {
    const { disk, store } = workspace;
    const shelved = listArchivedInstructions(disk, store.dataDir).find(({ path }) => path === input.path);
    if (shelved) {
      const { changes, finish } = beginPlan(workspace, input.project);
      if (changes.isTaken(shelved.formerPath)) throw new Refusal(409, 'refused.exists', { path: shelved.formerPath });
      changes.move(shelved.path, shelved.formerPath);
      return finish('action.unarchive', { name: disk.path.basename(shelved.path) });
    }
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    if (!note.archived) throw new Refusal(409, 'plan.nothing');
    assertMovable(workspace, note);
    const { plan, formerName = note.name.slice(ARCHIVE_FOLDER.length + 1) } =
      archivingOf(workspace, folder, note) ?? {};
    const path = changes.freePath(disk.path.join(folder.folder, formerName));
    const name = disk.relative(folder.folder, path);
    assertInFolder(disk, folder, path);
    changes.move(note.path, path);
    if (name !== formerName) changes.note('planNote.nameTaken', { name: formerName, newName: name });
    relinkFolder(changes, folder, new Map([[note, path]]));
    followMoves(changes, new Map([[note.path, path]]));
    respell(changes, folder, note, name);
    relist(changes, folder, [{ formerName, name, text: note.content?.text ?? '', plan }]);
    return finish('action.unarchive', { name: shown });
  },
});
