import * as z from 'zod';
import { localDay } from '../../base/days';
import { withCorrection } from '../../document/corrections';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { spliceLines } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { planner } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote, findNote, targetsByLine } from '../../projects/notes';
import type { Workspace } from '../../workspace/workspace';
import type { ChangeSet } from '../steps/change-set';
import { assertUnlocked, lockOf } from '../steps/locks';
import { fileInput, openFile } from '../steps/target';
import { makeRoom } from './index/repair-index';

/** Puts a new summary on a note's index line, after its link. */
function rewriteIndexLine(
  changes: ChangeSet,
  workspace: Workspace,
  folder: MemoryFolder,
  note: Topic,
  description: string,
): void {
  const own = [...targetsByLine(folder)].filter(([, names]) => names.every((name) => name === note.name));
  if (!own[0] || lockOf(workspace, folder.index)) return;
  const [line] = own[0];
  changes.edit(folder.index.path, (text) => {
    const { lines, references } = new MemoryDocument(text);
    const [item, markup] = [
      lines[line - 1],
      references.find((each) => each.line === line && each.style === 'link')?.markup,
    ];
    if (item?.kind !== 'item' || !markup) return text;
    // The link opens the entry, at most in bold type.
    const stars = text.slice(item.start + item.prefix.length, markup[0]);
    const link = text.slice(item.start, markup[1]) + (text.startsWith(stars, markup[1]) ? stars : '');
    return /^\**$/.test(stars) ? spliceLines(text, line, 1, [`${link} — ${description}`]) : text;
  });
}

export const correct = planner({
  input: z.object({
    ...fileInput,
    /** The statements that no longer hold. */
    lines: z.array(z.int().min(1)).max(100).default([]),
    text: z.string().trim().min(1).max(20_000),
    /** A new description, for the note and its index line. */
    description: z
      .string()
      .trim()
      .max(500)
      .regex(/^[^\n]*$/, { error: 'oneLine' })
      .default(''),
  }),
  async plan({ lines, text, description, ...input }, workspace) {
    const { file, survey, changes, name, finish } = await openFile(workspace, input);
    assertUnlocked(workspace, file);
    // The correction has a date of its own, and says nothing about the rest of the file, which keeps its age.
    changes.edit(file.path, (old) => withCorrection(old, text, localDay(workspace.options.now()), lines), {
      keepsDate: true,
    });
    const found = findNote(survey, file.path);
    if (found && description && description !== fieldsOfNote(found.note).description) {
      changes.edit(file.path, (old) => setNoteFields(old, { description }), { keepsDate: true });
      rewriteIndexLine(changes, workspace, found.folder, found.note, description);
    }
    await makeRoom(changes, workspace, survey);
    return finish('repair.correct', { name });
  },
});
