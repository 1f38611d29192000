import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { perObject } from '../../base/per-object';
import type { PlanRequest } from '../../edits/planners';
import { ChangeSet } from '../../edits/steps/change-set';
import type { Step } from '../../edits/tidying/format';
import { takeSteps } from '../../edits/tidying/plan';
import { diskAfter } from '../../plans/effect';
import { job } from '../../plans/job';
import type { Project } from '../../projects/project';
import { type Survey, startupTokens } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import { type Board, openBoard } from './cards';

const acceptedOn = ({ cards }: Board): Step[] =>
  cards()
    .flatMap(({ state, step }) => (state === 'accepted' ? step : []))
    // The order in which they were accepted must not show in the result.
    .sort((a, b) => (String(a.notes) < String(b.notes) ? -1 : 1));

export const acceptedInput = z.object({ project: pathInput });

/** Asks for the steps that are accepted at this moment, so that one whose note has just changed is left out. */
export async function acceptedRequest(workspace: Workspace, { project }: { project: string }): Promise<PlanRequest> {
  return { kind: 'tidy', project, steps: acceptedOn(await openBoard(workspace, workspace.project(project))) };
}

const figuresOf = ({ context, folders }: Survey) => ({
  notes: folders.flatMap(({ topics }) => topics).filter(({ archived }) => !archived).length,
  indexLines: folders[0]?.index.meter?.lines ?? 0,
  tokens: startupTokens({ context }),
});

const figuresAfter = job('figures', async (catalogue, project: Project, steps: Step[]) => {
  const survey = await catalogue.survey(project);
  // No figure depends on the links between notes, and mending them is much of a plan's work.
  const folders = survey.folders.map((folder) => ({
    ...folder,
    links: folder.links.filter(({ from }) => from === folder.index.path),
  }));
  const changes = new ChangeSet(catalogue);
  await takeSteps(changes, { ...survey, folders }, steps, { isSketch: true });
  const unarchived = changes.done().operations.filter(({ movedFrom }) => !movedFrom);
  const disk = diskAfter(catalogue.disk, unarchived, catalogue.now());
  return figuresOf(await catalogue.survey(project, { disk }));
});

/** A survey's last figures, and the steps that they are for. */
const lastOf = perObject<Survey, { steps?: string; after?: Promise<ReturnType<typeof figuresOf>> }>(() => ({}));

/** A project's figures now, and as the accepted steps would leave them. */
export async function figuresFor(workspace: Workspace, project: Project) {
  // Each key press asks anew. Those that come during one run share the next.
  await lastOf(await workspace.survey(project)).after?.catch(() => undefined);
  const board = await openBoard(workspace, project);
  const [steps, last] = [acceptedOn(board), lastOf(board.survey)];
  const [before, key] = [figuresOf(board.survey), JSON.stringify(steps)];
  if (steps.length === 0) return { before, after: before };
  if (!last.after || last.steps !== key) {
    last.steps = key;
    last.after = figuresAfter(workspace, { project: project.path }, project, steps);
    last.after.catch(() => {
      last.steps = undefined;
    });
  }
  return { before, after: await last.after };
}
