import { locationAt } from '../audit/quote';
import { refusalOnly } from '../base/refusal';
import { plainText } from '../document/edit/text-edits';
import { maskedTextOf } from '../document/masked';
import { MemoryDocument } from '../document/model';
import type { Translate } from '../i18n/message';
import type { Board, Card } from '../tidy/choices/cards';
import { tryStep } from '../tidy/step-texts';
import type { Workspace } from '../workspace/workspace';
import { pick } from './pick';

/** A step of more notes than this only names the rest. */
const MAX_TEXTS = 24;
const LINES_AROUND = 3;
const ACTIONS = ['archive', 'merge', 'promote'];

function describeCard(card: Card, t: Translate) {
  const { problem, reason } = card;
  const { why = '', ...step } = card.step;
  return {
    ...pick(card, 'id', 'version', 'source', 'state'),
    step,
    ...pick(card, 'isChanged', 'isEdited', 'differs'),
    disagrees: reason?.id === 'tidy.why.opposite' && step.text === undefined,
    why: reason ? t(reason.id, reason.values) : why,
    problem: problem && t(problem.id, problem.values),
  };
}

export type StepView = ReturnType<typeof describeCard>;

/** The list of the Tidy view, in an order that no decision changes. */
export function describeCards(cards: readonly Card[], t: Translate): StepView[] {
  const keyOf = ({ step, id }: Card): string =>
    `${ACTIONS.indexOf(step.action)} ${step.action === 'merge' ? step.to : step.notes[0]} ${id}`;
  return cards.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)).map((card) => describeCard(card, t));
}

function partsOf(text: string) {
  const { fields, bodyStart } = new MemoryDocument(text);
  return { description: fields.description, text: text.slice(bodyStart) };
}

/** What a step would write, or why it cannot be taken. */
async function outcomeOf(workspace: Workspace, { survey }: Board, { step, reason }: Card, t: Translate) {
  try {
    const { notes, wording } = await tryStep(workspace, survey.project, step);
    const remarks = [...new Set(notes.filter(({ id }) => id !== reason?.id).map(({ id, values }) => t(id, values)))];
    return { remarks, result: step.action === 'archive' ? undefined : { ...wording, shown: partsOf(wording.text) } };
  } catch (error) {
    const { id, values } = refusalOnly(error);
    return { problem: t(id, values) };
  }
}

/** All that it takes to judge one step: its notes, the passages that prove its reason, and its outcome. */
export async function describeEvidence(workspace: Workspace, board: Board, card: Card, t: Translate) {
  const known = workspace.secrets.get();
  const textOf = (path: string): string => {
    const content = board.files.get(path)?.content;
    return content && content.encoding !== 'binary' ? plainText(maskedTextOf(content, known)) : '';
  };
  const notes = card.step.notes.map((path, at) => {
    const [file, proof] = [board.files.get(path), card.proof.find((each) => each.path === path)];
    const quote =
      file && proof && locationAt(file, proof.line, '', known).quote?.replace(/^(?:name|description): /, '');
    return { path, quote, ...partsOf(at < MAX_TEXTS ? textOf(path) : '') };
  });
  const passages = card.proof
    .filter(({ path }) => !card.step.notes.includes(path) && card.wasProven)
    .map(({ path, line }) => {
      const from = Math.max(1, line - LINES_AROUND);
      const all = textOf(path).trimEnd().split('\n');
      const lines = all.slice(from - 1, line + LINES_AROUND).map((text, at) => ({ number: from + at, text }));
      return { path, line, lines };
    });
  return { version: card.version, notes, passages, ...(await outcomeOf(workspace, board, card, t)) };
}
