import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { retarget } from '../../document/edit/links';
import { applyEdits } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { cleanLinesOf } from '../../document/parse';
import { lettersOf } from '../../document/same-statement';
import { maskSecrets } from '../../document/secrets';
import { type Plan, planner } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { Disk } from '../../system/disk/disk';
import { type FoundFile, findFile } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { archiveFiles } from '../steps/archive';
import { ChangeSet } from '../steps/change-set';
import { instructionPath } from '../steps/instruction-files';
import { appendPromoted, promotionOf } from '../steps/promotion';
import { fileInput, openProject, requireNote } from '../steps/target';

const MAX_GROUPS = 500;
const MAX_QUOTED = 20;
const MAX_COPIES = 2000;

/** A note's text with its links to other notes, which stay behind, leading there from the file `to`. */
function linkedFrom(disk: Disk, to: string, folder: MemoryFolder, note: Topic, text: string): string {
  const targets = new Map(folder.links.flatMap((link) => (link.from === note.path ? [[link.target, link.to]] : [])));
  const edits = new MemoryDocument(text).references.flatMap((reference) => {
    const { style, target, markup, start, end } = reference;
    const path = targets.get(target);
    if (!path) return [];
    const spelling = disk.path.relative(disk.path.dirname(to), path).replaceAll(disk.path.sep, '/');
    if (style !== 'wikilink') return retarget(text, reference, spelling);
    return { start: markup?.[0] ?? start, end: markup?.[1] ?? end, text: `[${target}](<${spelling}>)` };
  });
  return applyEdits(text, edits);
}

/** Quotes what only an archived copy says. `lifted` has the letters of the text that is written. */
function noteUnlifted(changes: ChangeSet, { secrets }: Workspace, { file, survey }: FoundFile, lifted: string): void {
  const lines = file.content ? cleanLinesOf(file.content).map(({ text }) => text.trim()) : [];
  for (const line of lines.filter((text) => !lifted.includes(lettersOf(text))).slice(0, MAX_QUOTED))
    changes.note('copies.notLifted', { project: survey.project.name, line: maskSecrets(line, secrets.get()) });
}

/** Writes the first note of each group into the user's `CLAUDE.md`, and archives every copy. */
export const liftNotes = planner({
  input: z.object({
    groups: z
      .array(z.array(z.object(fileInput)).min(1).max(MAX_COPIES))
      .min(1)
      .max(MAX_GROUPS),
  }),
  async plan({ groups }, workspace): Promise<Plan> {
    const changes = new ChangeSet(workspace.disk);
    const copies = new Map<string, FoundFile>();
    for (const group of groups) {
      let lifted = '';
      for (const [at, file] of group.entries()) {
        const found = await findFile(workspace, file.path, file.project);
        const { folder, note } = requireNote(found.survey, found.file);
        copies.set(note.realPath, found);
        if (at > 0) {
          noteUnlifted(changes, workspace, found, lifted);
          continue;
        }
        lifted = lettersOf(note.content?.text ?? '');
        const { context } = await openProject(workspace, found.survey.project.path);
        const path = instructionPath(workspace, context, 'user');
        const promotion = promotionOf(changes, workspace, folder, note);
        appendPromoted(changes, workspace, path, {
          ...promotion,
          body: linkedFrom(workspace.disk, path, folder, note, promotion.body),
        });
      }
    }
    for (const [survey, some] of groupBy([...copies.values()], (each) => each.survey))
      archiveFiles(
        changes,
        workspace,
        survey,
        some.map(({ file }) => file),
      );
    changes.note('copies.liftedEverywhere');
    return {
      title: { id: 'copies.liftTitle', values: { count: groups.length } },
      project: groups[0]?.[0]?.project,
      ...changes.done(),
    };
  },
});
