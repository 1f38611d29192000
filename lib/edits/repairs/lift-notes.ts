import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { cleanLinesOf } from '../../document/parse';
import { lettersOf } from '../../document/same-statement';
import { maskSecrets } from '../../document/secrets';
import { planner } from '../../plans/plan';
import type { Survey } from '../../projects/survey';
import { type FoundFile, findFile } from '../../workspace/find-file';
import type { ChangeSet } from '../steps/change-set';
import { instructionPath } from '../steps/instruction-files';
import { beginPlan, fileInput, openProject, requireNote } from '../steps/target';
import type { Step } from '../tidying/format';
import { takeSteps } from '../tidying/plan';

const MAX_GROUPS = 500;
const MAX_QUOTED = 20;
const MAX_COPIES = 2000;

const copiesInput = z.array(z.object(fileInput)).min(1).max(MAX_COPIES);

/** Quotes what only an archived copy says. `lifted` has the letters of the text that is written. */
function noteUnlifted(changes: ChangeSet, { file, survey }: FoundFile, lifted: string): void {
  const { secrets } = changes.catalogue;
  const lines = file.content ? cleanLinesOf(file.content).map(({ text }) => text.trim()) : [];
  for (const line of lines.filter((text) => !lifted.includes(lettersOf(text))).slice(0, MAX_QUOTED))
    changes.note('copies.notLifted', { project: survey.project.name, line: maskSecrets(line, secrets.get()) });
}

/** Writes the first note of each group into the user's `CLAUDE.md`, and archives every copy. */
export const liftNotes = planner({
  input: z.object({ groups: z.array(copiesInput).min(1).max(MAX_GROUPS) }),
  async plan({ groups }, workspace) {
    const { changes, finish } = beginPlan(workspace, groups[0]?.[0]?.project);
    const steps = new Map<string, { survey: Survey; step: Step }>();
    const carries = new Map<string, string>();
    for (const group of groups) {
      let [lifted, to] = ['', ''];
      for (const [at, file] of group.entries()) {
        const found = await findFile(workspace, file.path, file.project);
        const { note } = requireNote(found.survey, found.file);
        if (at === 0)
          to = instructionPath(workspace, (await openProject(workspace, found.survey.project.path)).context, 'user');
        const step: Step =
          at === 0 ? { action: 'promote', notes: [note.path], to } : { action: 'archive', notes: [note.path] };
        if (!steps.has(note.realPath)) steps.set(note.realPath, { survey: found.survey, step });
        carries.set(note.path, to);
        if (at === 0) lifted = lettersOf(note.content?.text ?? '');
        else noteUnlifted(changes, found, lifted);
      }
    }
    for (const [survey, some] of groupBy(steps.values(), (each) => each.survey)) {
      const own = some.map(({ step }) => step);
      await takeSteps(changes, survey, own);
    }
    changes.note('copies.liftedEverywhere');
    return finish('copies.liftTitle', { count: groups.length }, { carries, projects: 'all' });
  },
});
