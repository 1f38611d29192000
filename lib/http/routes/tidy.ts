import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { stepInput } from '../../edits/tidying/format';
import { unskippedSuggestions } from '../../tidy/choices/cards';
import { destinationsOf } from '../../tidy/destinations';
import { textOfStep } from '../../tidy/step-texts';
import { endpoint } from '../endpoint';

const input = z.object({ project: pathInput });

export const tidyEndpoints = {
  'tidy/suggestions': endpoint({
    method: 'GET',
    input,
    async run({ project }, { workspace, t }) {
      const steps = await unskippedSuggestions(workspace, workspace.project(project));
      return { steps: steps.map((step) => ({ ...step, why: t(step.reason.id, step.reason.values) })) };
    },
  }),
  'tidy/places': endpoint({
    method: 'GET',
    input,
    run: async ({ project }, { workspace }) =>
      destinationsOf(workspace, await workspace.survey(workspace.project(project))),
  }),
  'tidy/text': endpoint({
    method: 'POST',
    harmless: true,
    input: input.extend({ step: stepInput }),
    run: async ({ project, step }, { workspace }) =>
      textOfStep(workspace, await workspace.survey(workspace.project(project)), step),
  }),
};
