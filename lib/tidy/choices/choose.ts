// Every change to the stored choices. Each names its own steps only, so that two tabs never undo each other's work.

import { DAY_MS } from '../../base/days';
import { distinctBy } from '../../base/group-by';
import { Refusal } from '../../base/refusal';
import { maskSecrets } from '../../document/secrets';
import type { Step } from '../../edits/tidying/format';
import { stepOpener } from '../../edits/tidying/open-steps';
import type { Translate } from '../../i18n/message';
import type { Project } from '../../projects/project';
import type { Survey } from '../../projects/survey';
import type { Environment } from '../../store/environment';
import type { Workspace } from '../../workspace/workspace';
import { tryStep } from '../step-texts';
import { type Board, type Card, gainsNotes, idOf, openBoard, skipTest } from './cards';
import type { Choice } from './record';

/** A choice whose notes are gone is kept for this long, in case an undo brings them back. */
const KEPT_MS = 30 * DAY_MS;

/** A step as the page has shown it. */
interface Seen {
  id: string;
  version: string;
}

type Revision = (cards: Card[], choices: Choice[]) => Choice[];

async function revise({ store, now }: Environment, board: Board, change: Revision): Promise<void> {
  await store.change(board.record, ({ choices }) => {
    const cards = board.cardsFor(choices);
    const listed = new Set(cards.map(({ id }) => id));
    const kept = choices.filter(({ id, at }) => listed.has(id) || now() - at < KEPT_MS);
    return { choices: distinctBy(change(cards, kept), ({ id }) => id) };
  });
}

/** Returns a function that finds a step, and refuses if it is no longer as it was seen. */
function finder(cards: readonly Card[]): (seen: Seen) => Card {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return ({ id, version }) => {
    const card = byId.get(id);
    if (card?.version !== version) throw new Refusal(409, 'tidyView.outdated');
    return card;
  };
}

/** A suggestion's reason is stored in words, since the choice may outlast the suggestion. */
function touched(card: Card, at: number, t: Translate): Choice {
  const { step, reason } = card;
  const why = step.why ?? (reason && t(reason.id, reason.values));
  return { ...card, step: { ...step, why }, isTouched: true, at };
}

/** A step as it may be stored, once it is known that it can be planned. */
export async function vetted(workspace: Workspace, survey: Survey, written: Step) {
  const known = await workspace.secrets.load();
  const [text, why] = [written.text, written.why].map((each) => each && maskSecrets(each, known));
  const { notes, target } = stepOpener(workspace, survey)({ ...written, text });
  const step = { ...written, notes: notes.map(({ path }) => path), to: target?.path, text, why };
  const { wording } = await tryStep(workspace, survey.project, step);
  return { step, differs: text === undefined ? undefined : wording.dropped.length + wording.added.length > 0 };
}

export async function decide(
  workspace: Workspace,
  project: Project,
  { steps, state }: { steps: Seen[]; state: Choice['state'] },
  t: Translate,
): Promise<void> {
  await revise(workspace, await openBoard(workspace, project), (cards, choices) => [
    ...steps.map(finder(cards)).map((card) => ({ ...touched(card, workspace.now(), t), state })),
    ...choices,
  ]);
}

/** Puts `step` in the place of one that was seen. It takes its notes from any other step that has them. */
export async function editStep(workspace: Workspace, project: Project, seen: Seen & { step: Step }, t: Translate) {
  const board = await openBoard(workspace, project);
  const { step, differs } = await vetted(workspace, board.survey, seen.step);
  await revise(workspace, board, (cards, choices) => {
    const old = touched(finder(cards)(seen), workspace.now(), t);
    // A text that was accepted for other notes has to be looked at again.
    const staysAccepted = old.state === 'accepted' && (!differs || idOf(old.step.notes) === idOf(step.notes));
    const edited: Choice = {
      ...old,
      step: { ...step, why: gainsNotes(old.step.notes, step) ? undefined : old.step.why },
      hashes: board.hashesOf(step),
      state: staysAccepted ? 'accepted' : 'open',
      isEdited: true,
      differs,
    };
    return [edited, ...choices];
  });
}

/**
 * Makes an accepted step of the notes among `paths`, one for each memory folder, and returns the first one's id. They go
 * into an instruction file if one is among the paths. Otherwise several are merged, and a single one is archived.
 */
export async function addSteps(workspace: Workspace, project: Project, paths: readonly string[]): Promise<string> {
  const board = await openBoard(workspace, project);
  const [wanted, at] = [new Set(paths), workspace.now()];
  const into = paths.find((path) => (board.files.get(path)?.layer ?? 'auto') !== 'auto');
  const made: Choice[] = [];
  for (const { topics } of board.survey.folders) {
    const own = topics.filter(({ path }) => wanted.has(path) && board.files.has(path));
    const [largest] = own.toSorted((a, b) => (b.content?.size ?? 0) - (a.content?.size ?? 0));
    if (!largest) continue;
    const action = into ? 'promote' : own.length > 1 ? 'merge' : 'archive';
    const to = action === 'merge' ? largest.path : into;
    const { step } = await vetted(workspace, board.survey, { action, notes: own.map(({ path }) => path), to });
    const hashes = board.hashesOf(step);
    made.push({ id: idOf('own', step), source: 'own', state: 'accepted', step, hashes, at, isTouched: true });
  }
  if (!made[0]) throw new Refusal(400, 'tidyView.noNotes');
  await revise(workspace, board, (_, choices) => [...made, ...choices]);
  return made[0].id;
}

export type Proposal = Pick<Choice, 'step' | 'hashes' | 'differs' | 'quote'>;

/**
 * Lists a model's steps in place of its earlier ones for the notes `read`. What the user has decided stands. A step starts
 * accepted only if it keeps all that its notes say, and adds nothing. Returns the proposals that were not skipped before.
 */
export async function addProposals(
  workspace: Workspace,
  project: Project,
  proposals: readonly Proposal[],
  read: ReadonlySet<string>,
): Promise<Proposal[]> {
  const choiceOf = (proposal: Proposal): Choice => ({
    ...proposal,
    id: idOf('claude', proposal.step),
    source: 'claude',
    state: proposal.differs || proposal.step.action === 'archive' ? 'open' : 'accepted',
    wasProven: proposal.quote && !proposal.step.notes.includes(proposal.quote.path),
    at: workspace.now(),
  });
  let wanted: Proposal[] = [];
  await revise(workspace, await openBoard(workspace, project), (cards, choices) => {
    const isSkipped = skipTest(cards);
    wanted = proposals.filter(({ step }) => !isSkipped(step));
    const decided = new Set(
      cards.flatMap(({ isTouched, isEdited, state, step }) =>
        isTouched && (state === 'accepted' || (state === 'open' && isEdited)) ? step.notes : [],
      ),
    );
    const added = wanted.filter(({ step }) => !step.notes.some((path) => decided.has(path))).map(choiceOf);
    const others = choices.filter(({ isTouched, step }) => isTouched || !step.notes.some((path) => read.has(path)));
    const ids = new Set(others.map(({ id }) => id));
    return [...added.filter(({ id }) => !ids.has(id)), ...others];
  });
  return wanted;
}
