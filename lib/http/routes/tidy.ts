import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { stepInput } from '../../edits/tidying/format';
import { destinationsOf } from '../../tidy/destinations';
import { textOfStep } from '../../tidy/step-texts';
import { endpoint } from '../endpoint';

const input = z.object({ project: pathInput });

export const tidyEndpoints = {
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
