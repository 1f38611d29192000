import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { findImports } from '../../document/imports';
import { MemoryDocument } from '../../document/model';
import { maskSecrets } from '../../document/secrets';
import { planner } from '../../plans/plan';
import { rulePath, ruleText } from '../steps/instruction-files';
import { assertUnlocked } from '../steps/locks';
import { fileName } from '../steps/names';
import { rebased } from '../steps/relink';
import { fileInput, nameInput, openFile, openProject, patternsInput } from '../steps/target';

/** A file's sections, each from its heading to the next that is no deeper. */
export function sectionsIn(text: string): { title: string; line: number; count: number }[] {
  return new MemoryDocument(text).sections.slice(0, 500).map(({ title, level, line, lastLine }) => ({
    title: maskSecrets(`${'#'.repeat(level)} ${title}`),
    line,
    count: lastLine - line + 1,
  }));
}

export const moveSection = planner({
  input: z.object({
    ...fileInput,
    line: z.int().min(1),
    name: nameInput,
    patterns: patternsInput.refine((each) => each.length > 0, { error: 'missing' }),
  }),
  async plan({ line, name: typed, patterns, ...input }, workspace) {
    const { file, survey, changes, finish } = await openFile(workspace, input);
    const { context } = await openProject(workspace, survey.project.path);
    assertUnlocked(workspace, file);
    const text = changes.text(file.path) ?? '';
    const section = sectionsIn(text).find((each) => each.line === line);
    if (!section) throw new Refusal(409, 'plan.outdated');
    const name = fileName(typed, { folders: true });
    const path = rulePath(workspace, context, file.layer === 'user' ? 'user' : 'project', name);
    const { disk } = workspace;
    const lines = linesOf(text).slice(line - 1, line - 1 + section.count);
    const moved = lines.join('\n').trimEnd();
    const [from, to] = [disk.path.dirname(file.realPath), disk.path.dirname(disk.realPath(path))];
    changes.create(path, ruleText(rebased(disk, moved, from, to), patterns));
    if (findImports(moved, 0).length > 0) changes.note('repairNote.importsStay');
    changes.edit(file.path, (old) => spliceLines(old, line, section.count, []), { keepsDate: true });
    if (file.layer === 'local') changes.note('repairNote.becomesShared');
    return finish('repair.moveSection', { name }, { rescopes: [file.path] });
  },
});
