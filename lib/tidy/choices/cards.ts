// The steps that the Tidy view lists: the stored choices as they stand against today's notes, then the suggestions.
// Nothing is cleared when steps are applied. They leave the list with their notes, and an undo brings both back.

import { lineOfQuote } from '../../audit/quote';
import { addToGroup, groupBy } from '../../base/group-by';
import { shortHash } from '../../base/hash';
import { type Refusal, refusalOnly } from '../../base/refusal';
import type { Step } from '../../edits/tidying/format';
import { stepOpener } from '../../edits/tidying/open-steps';
import { listPlans } from '../../history/applied-plans';
import type { Message } from '../../i18n/message';
import type { Project } from '../../projects/project';
import { projectKey } from '../../store/ids';
import type { Store } from '../../store/store';
import type { Workspace } from '../../workspace/workspace';
import { type Suggestion, suggestionsFor } from '../suggest';
import { type Choice, tidyRecord } from './record';
import { withNotes } from './with-notes';

export interface Card extends Choice {
  /** Changes with the step and with its notes' texts. A decision names it, and so is about what was seen. */
  version: string;
  /** Set where what the choice was made for has changed since. The step is then open again. */
  isChanged: boolean;
  /** Why it cannot be applied together with the accepted steps. It is then open again too. */
  problem?: Refusal;
  reason?: Message;
  proof: { path: string; line: number }[];
}

export const idOf = (...parts: unknown[]): string => shortHash(JSON.stringify(parts));

/** A reason is about some notes, and says nothing of one that was added since. */
export const gainsNotes = (old: readonly string[], { notes }: Step): boolean =>
  new Set([...old, ...notes]).size > old.length;

/** Returns a function that gives the hash which a file's text has after the tidy-ups that rewrote it. */
function tidiedHashes(store: Store): (path: string, hash: string) => string {
  const writes = listPlans(store)
    .filter(({ title, undone }) => title.id === 'tidy.title' && !undone)
    .reverse()
    .flatMap(({ steps }) => steps);
  const byPath = groupBy(writes, ({ path }) => path);
  return (path, hash) =>
    (byPath.get(path) ?? []).reduce((now, { before, after }) => (before === now && after ? after : now), hash);
}

/** Returns a test of whether a step does no more than one that was skipped. */
export function skipTest(cards: readonly Card[]): (step: Pick<Step, 'action' | 'notes'>) => boolean {
  const skipped = cards.filter(({ state }) => state === 'skipped');
  const ids = new Set(skipped.map(({ id }) => id));
  const byNote = new Map<string, Step[]>();
  for (const { step } of skipped) for (const path of step.notes) addToGroup(byNote, path, step);
  return ({ action, notes }) => {
    const covers = (step: Step): boolean => step.action === action && notes.every((path) => step.notes.includes(path));
    return ids.has(idOf(action, notes)) || (byNote.get(notes[0] ?? '') ?? []).some(covers);
  };
}

/** Reads a project as it is now. `cardsFor` then needs no waiting, so it can run under the record's lock. */
export async function openBoard(workspace: Workspace, project: Project) {
  const suggestions = new Map(
    (await suggestionsFor(workspace, project)).map((each) => [idOf(each.action, each.notes), each]),
  );
  const survey = await workspace.survey(project);
  await workspace.secrets.load();
  const files = new Map(survey.files.flatMap((file) => (file.content && !file.archived ? [[file.path, file]] : [])));
  const hashesOf = ({ notes }: Step): string[] => notes.map((path) => files.get(path)?.content?.hash ?? '');

  function proofOf({ id, quote }: Choice): Card['proof'] {
    const content = quote && files.get(quote.path)?.content;
    const line = content && lineOfQuote(content, quote.quote);
    return line ? [{ path: quote.path, line }] : (suggestions.get(id)?.proof ?? []);
  }

  function cardOf(choice: Choice, step: Step, hasChanged: boolean): Card {
    const [hashes, proof] = [hashesOf(step), proofOf(choice)];
    const isProven = proof.some(({ path }) => !choice.step.notes.includes(path));
    const isChanged = choice.state !== 'skipped' && (hasChanged || (Boolean(choice.wasProven) && !isProven));
    const { reason: suggested, notes = [] } = suggestions.get(choice.id) ?? {};
    const reason = gainsNotes(notes, step) ? undefined : suggested;
    return {
      ...choice,
      step,
      hashes,
      proof,
      isChanged,
      wasProven: isProven,
      state: isChanged ? 'open' : choice.state,
      // Without `why`, which the first decision adds: a second may be made before the page hears of that.
      version: idOf(step.action, step.notes, step.to, step.paths ?? [], step.form, step.text, hashes, isProven),
      reason:
        reason && notes.length > 1 ? { ...reason, values: { ...reason.values, count: step.notes.length } } : reason,
    };
  }

  const choiceOf = (id: string, { action, notes, to, paths, form }: Suggestion): Choice => {
    const step = { action, notes, to, paths, form };
    return { id, source: 'suggested', state: 'open', step, hashes: hashesOf(step), at: 0 };
  };

  function cardsFor(choices: readonly Choice[]): Card[] {
    const tidied = tidiedHashes(workspace.store);
    const taken = new Set<string>();
    const place = (choice: Choice): Card[] => {
      const { step, state, hashes } = choice;
      const fates = step.notes.map((path, at) => {
        const [file, then = ''] = [files.get(path), hashes[at]];
        if (!file) return 'gone';
        if (file.content?.hash === then) return 'same';
        const written = tidied(file.realPath, then);
        if (written !== then && path === step.to && state === 'accepted') return 'applied';
        // Another step has mended its links.
        return file.content?.hash === written ? 'same' : 'changed';
      });
      const isSkipped = state === 'skipped';
      if (fates.includes('applied') || (isSkipped && fates.includes('changed'))) return [];
      const left = step.notes.filter((path) => files.has(path) && (isSkipped || !taken.has(path)));
      const narrowed = withNotes(step, left);
      if (!narrowed) return [];
      if (!isSkipped) for (const path of left) taken.add(path);
      const outlivesNote = step.text !== undefined && left.length < step.notes.length;
      return [cardOf(choice, narrowed, outlivesNote || fates.some((fate) => fate !== 'same'))];
    };
    const stored = choices.flatMap(place);
    const [ids, isSkipped] = [new Set(stored.map(({ id }) => id)), skipTest(stored)];
    const fresh = [...suggestions].flatMap(([id, each]) =>
      ids.has(id) || isSkipped(each) ? [] : place(choiceOf(id, each)),
    );
    const open = stepOpener(workspace, survey);
    return [...stored, ...fresh].map((card) => {
      try {
        if (card.state === 'accepted') open(card.step);
        return card;
      } catch (problem) {
        return { ...card, state: 'open', problem: refusalOnly(problem) };
      }
    });
  }

  const record = tidyRecord(projectKey(project.path));
  return { survey, files, record, hashesOf, cardsFor, cards: () => cardsFor(workspace.store.read(record).choices) };
}

export type Board = Awaited<ReturnType<typeof openBoard>>;

/** The suggestions, without those that were skipped and whose notes have not changed since. */
export async function unskippedSuggestions(workspace: Workspace, project: Project): Promise<Suggestion[]> {
  const suggestions = await suggestionsFor(workspace, project);
  if (workspace.store.read(tidyRecord(projectKey(project.path))).choices.length === 0) return suggestions;
  const isSkipped = skipTest((await openBoard(workspace, project)).cards());
  return suggestions.filter((each) => !isSkipped(each));
}
