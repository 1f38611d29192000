import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { perObject } from '../../base/per-object';
import { planFor } from '../../edits/planners';
import { ChangeSet } from '../../edits/steps/change-set';
import type { Step } from '../../edits/tidying/format';
import { takeSteps } from '../../edits/tidying/plan';
import { diskAfter } from '../../plans/effect';
import { type Plan, planner } from '../../plans/plan';
import type { Project } from '../../projects/project';
import { type Survey, startupTokens } from '../../projects/survey';
import type { Catalogue } from '../../workspace/catalogue';
import type { Workspace } from '../../workspace/workspace';
import { type Board, openBoard } from './cards';

const acceptedOn = ({ cards }: Board): Step[] =>
  cards()
    .flatMap(({ state, step }) => (state === 'accepted' ? step : []))
    // The order in which they were accepted must not show in the result.
    .sort((a, b) => (String(a.notes) < String(b.notes) ? -1 : 1));

/** Plans the steps that are accepted at this moment, so that one whose note has just changed is left out. */
export const tidyAccepted = planner({
  input: z.object({ project: pathInput }),
  async plan({ project }, workspace): Promise<Plan> {
    const steps = acceptedOn(await openBoard(workspace, workspace.project(project)));
    return planFor(workspace, { kind: 'tidy', project, steps });
  },
});

const figuresOf = ({ context, folders }: Survey) => ({
  notes: folders.flatMap(({ topics }) => topics).filter(({ archived }) => !archived).length,
  indexLines: folders[0]?.index.meter?.lines ?? 0,
  tokens: startupTokens({ context }),
});

async function figuresAfter(catalogue: Catalogue, survey: Survey, steps: readonly Step[]) {
  if (steps.length === 0) return figuresOf(survey);
  // No figure depends on the links between notes, and mending them is much of a plan's work.
  const folders = survey.folders.map((folder) => ({
    ...folder,
    links: folder.links.filter(({ from }) => from === folder.index.path),
  }));
  const changes = new ChangeSet(catalogue);
  await takeSteps(changes, { ...survey, folders }, steps, { isSketch: true });
  const unarchived = changes.done().operations.filter(({ movedFrom }) => !movedFrom);
  const disk = diskAfter(catalogue.disk, unarchived, catalogue.now());
  return figuresOf(await catalogue.survey(survey.project, { disk }));
}

/** A survey's last figures, and the steps that they are for. */
const lastOf = perObject<Survey, { steps?: string; after?: ReturnType<typeof figuresAfter> }>(() => ({}));

/** A project's figures now, and as the accepted steps would leave them. */
export async function figuresFor(workspace: Workspace, project: Project) {
  // Each key press asks anew. Those that come during one run share the next.
  await lastOf(await workspace.survey(project)).after?.catch(() => undefined);
  const board = await openBoard(workspace, project);
  const [steps, last] = [acceptedOn(board), lastOf(board.survey)];
  const key = JSON.stringify(steps);
  if (!last.after || last.steps !== key) {
    last.steps = key;
    last.after = figuresAfter(workspace, board.survey, steps);
  }
  return { before: figuresOf(board.survey), after: await last.after };
}
