import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { planFor } from '../../edits/planners';
import { diskAfter } from '../../plans/effect';
import { type Plan, planner } from '../../plans/plan';
import type { Project } from '../../projects/project';
import { type Survey, startupTokens } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import { openBoard } from './cards';

async function planAccepted(workspace: Workspace, project: Project): Promise<Plan> {
  const steps = (await openBoard(workspace, project))
    .cards()
    .flatMap(({ state, step }) => (state === 'accepted' ? step : []))
    // The order in which they were accepted must not show in the result.
    .sort((a, b) => (String(a.notes) < String(b.notes) ? -1 : 1));
  return planFor(workspace, { kind: 'tidy', project: project.path, steps });
}

/** Plans the steps that are accepted at this moment, so that one whose note has just changed is left out. */
export const tidyAccepted = planner({
  input: z.object({ project: pathInput }),
  plan: ({ project }, workspace) => planAccepted(workspace, workspace.project(project)),
});

const figuresOf = (survey: Survey) => ({
  notes: survey.folders.flatMap(({ topics }) => topics).filter(({ archived }) => !archived).length,
  indexLines: survey.folders[0]?.index.meter?.lines ?? 0,
  tokens: startupTokens(survey),
});

/** A project's figures now, and as the accepted steps would leave them. */
export async function figuresFor(workspace: Workspace, project: Project) {
  const { operations } = await planAccepted(workspace, project);
  const before = await workspace.survey(project);
  const disk = operations.length > 0 ? diskAfter(workspace.disk, operations, workspace.now()) : undefined;
  return { before: figuresOf(before), after: figuresOf(disk ? await workspace.survey(project, { disk }) : before) };
}
