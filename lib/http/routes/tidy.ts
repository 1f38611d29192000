import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { stepInput } from '../../edits/tidying/format';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { figuresFor } from '../../tidy/choices/accepted';
import { openBoard } from '../../tidy/choices/cards';
import { addSteps, decide, editStep } from '../../tidy/choices/choose';
import { STATES } from '../../tidy/choices/record';
import { destinationsOf } from '../../tidy/destinations';
import { textOfStep } from '../../tidy/step-texts';
import { describeCards, describeEvidence } from '../../views/tidy';
import { endpoint } from '../endpoint';

const input = z.object({ project: pathInput });
const id = z.string().max(64);
const seen = z.object({ id, version: id });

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
    onPool: true,
    input: input.extend({ step: stepInput }),
    run: ({ project, step }, { workspace }) => textOfStep(workspace, workspace.project(project), step),
  }),

  'tidy/steps': endpoint({
    method: 'GET',
    input,
    async run({ project }, { workspace, t }) {
      const { cards, record } = await openBoard(workspace, workspace.project(project));
      const { fault } = workspace.store.inspect(record);
      return { steps: describeCards(cards(), t), fault: fault && t(fault.id, fault.values) };
    },
  }),
  /** The answer has no `evidence` once the step has left the list. */
  'tidy/step': endpoint({
    method: 'GET',
    input: input.extend({ id }),
    async run(wanted, { workspace, t }) {
      const board = await openBoard(workspace, workspace.project(wanted.project));
      const card = board.cards().find((each) => each.id === wanted.id);
      return { evidence: card && (await describeEvidence(workspace, board, card, t)) };
    },
  }),
  'tidy/figures': endpoint({
    method: 'GET',
    input,
    quotesNothing: true,
    run: ({ project }, { workspace }) => figuresFor(workspace, workspace.project(project)),
  }),
  'tidy/decide': endpoint({
    method: 'POST',
    input: input.extend({ steps: z.array(seen).max(MAX_FILES_IN_FOLDER), state: z.enum(STATES) }),
    run: ({ project, ...decision }, { workspace, t }) => decide(workspace, workspace.project(project), decision, t),
  }),
  'tidy/edit': endpoint({
    method: 'POST',
    input: input.extend({ ...seen.shape, step: stepInput }),
    run: ({ project, ...edit }, { workspace, t }) => editStep(workspace, workspace.project(project), edit, t),
  }),
  'tidy/add': endpoint({
    method: 'POST',
    input: input.extend({ paths: z.array(pathInput).max(MAX_FILES_IN_FOLDER) }),
    run: async ({ project, paths }, { workspace }) => ({
      id: await addSteps(workspace, workspace.project(project), paths),
    }),
  }),
};
