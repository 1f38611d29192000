import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import type { Reference } from '../../document/references';
import { type AppliedPlan, listPlans } from '../../history/applied-plans';
import { planner } from '../../plans/plan';
import { linkResolver } from '../../projects/link-targets';
import { ARCHIVE_FOLDER, type MemoryFolder, type Topic } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { Workspace } from '../../workspace/workspace';
import { assertInFolder, listArchivedInstructions } from '../steps/archive';
import { ChangeSet } from '../steps/change-set';
import { relinkFolder } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { withFormerSpelling } from '../steps/former-spelling';
import { changeBy } from '../steps/former-texts';
import { assertMovable, lockOf } from '../steps/locks';
import { relist } from '../steps/relist';
import { ownPath } from '../steps/spellings';
import { fileInput, openFile, requireNote } from '../steps/target';

/** The plan that archived a note, and the name that the note had, for as long as the history keeps that plan. */
function archivingOf({ disk, store }: Workspace, folder: MemoryFolder, note: Topic) {
  const place = ownPath(disk, note.path);
  for (const plan of listPlans(store).filter(({ undone, undoes }) => !undone && !undoes)) {
    const from = plan.steps.find(({ path }) => path === place)?.movedFrom;
    const formerName = from && disk.relative(disk.realPath(folder.folder), from);
    if (formerName)
      return /^\.\.\//.test(formerName) || formerName.startsWith(`${ARCHIVE_FOLDER}/`)
        ? undefined
        : { plan, formerName };
  }
  return undefined;
}

/** Gives the links that archiving rewrote the spelling that they had. */
function respell(
  changes: ChangeSet,
  workspace: Workspace,
  folder: MemoryFolder,
  plan: AppliedPlan,
  note: Topic,
  newName: string,
): void {
  const { disk, machine } = workspace;
  const files = linkablesOf(folder).map((file) => (file.name === note.name ? { ...file, name: newName } : file));
  const find = linkResolver(disk, folder.folder, machine.home, files);
  const changed = new Set(plan.steps.map(({ path }) => path));
  for (const file of folder.topics.filter((each) => changed.has(each.realPath) && !lockOf(workspace, each))) {
    const change = changeBy(workspace, plan, file.realPath);
    const name = file === note ? newName : file.name;
    const path = disk.path.join(folder.folder, name);
    const leadsTo = (each: Reference): string => find(each, name)?.name ?? disk.path.resolve(path, '..', each.target);
    const present = file.content?.text ?? '';
    if (change)
      changes.edit(path, (relinked) => withFormerSpelling({ present, relinked }, change, leadsTo), { keepsDate: true });
  }
}

export const unarchive = planner({
  input: z.object(fileInput),
  async plan(input, workspace) {
    const { disk, options } = workspace;
    const shelved = listArchivedInstructions(disk, options.dataDir).find(({ path }) => path === input.path);
    if (shelved) {
      const changes = new ChangeSet(disk);
      if (changes.isTaken(shelved.formerPath)) throw new Refusal(409, 'refused.exists', { path: shelved.formerPath });
      changes.move(shelved.path, shelved.formerPath);
      return {
        title: { id: 'action.unarchive', values: { name: disk.path.basename(shelved.path) } },
        project: input.project,
        ...changes.done(),
      };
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
    relinkFolder(changes, workspace, folder, [{ note, to: { name } }]);
    followMoves(changes, workspace, new Map([[note.path, path]]));
    if (plan) respell(changes, workspace, folder, plan, note, name);
    relist(changes, workspace, folder, [{ formerName, name, text: note.content?.text ?? '', plan }]);
    return finish('action.unarchive', { name: shown });
  },
});
