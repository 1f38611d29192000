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
import { get, oneProject, post } from '../endpoint';

const id = z.string().max(64);
const seen = z.object({ id, version: id });
const textInput = { ...oneProject, step: stepInput };
const decisionInput = { ...oneProject, steps: z.array(seen).max(MAX_FILES_IN_FOLDER), state: z.enum(STATES) };
const editInput = { ...oneProject, ...seen.shape, step: stepInput };
const addInput = { ...oneProject, paths: z.array(pathInput).max(MAX_FILES_IN_FOLDER) };

export const tidyEndpoints = {
  'tidy/places': get(oneProject, async (_, { workspace, project }) =>
    destinationsOf(workspace, await workspace.survey(project)),
  ),
  'tidy/text': post(textInput, { harmless: true, onPool: true }, ({ step }, { workspace, project }) =>
    textOfStep(workspace, project, step),
  ),
  'tidy/steps': get(oneProject, async (_, { workspace, project, t }) => {
    const { cards, record } = await openBoard(workspace, project);
    const { fault } = workspace.store.inspect(record);
    return { steps: describeCards(cards(), t), fault: fault && t(fault.id, fault.values) };
  }),
  /** The answer has no `evidence` once the step has left the list. */
  'tidy/step': get({ ...oneProject, id }, async (wanted, { workspace, project, t }) => {
    const board = await openBoard(workspace, project);
    const card = board.cards().find((each) => each.id === wanted.id);
    return { evidence: card && (await describeEvidence(workspace, board, card, t)) };
  }),
  'tidy/figures': get(oneProject, { quotesNothing: true }, (_, { workspace, project }) =>
    figuresFor(workspace, project),
  ),
  'tidy/decide': post(decisionInput, ({ steps, state }, { workspace, project, t }) =>
    decide(workspace, project, { steps, state }, t),
  ),
  'tidy/edit': post(editInput, ({ id, version, step }, { workspace, project, t }) =>
    editStep(workspace, project, { id, version, step }, t),
  ),
  'tidy/add': post(addInput, async ({ paths }, { workspace, project }) => ({
    id: await addSteps(workspace, project, paths),
  })),
};
