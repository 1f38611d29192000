import * as z from 'zod';
import type { Translate } from '../i18n/message';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { type AppliedPlan, planTitle } from './applied-plans';

const MAX_INTERRUPTIONS = 50;

const ending = z.object({
  outcome: z.enum(['applied', 'undone', 'partly']),
  /** The files that another program rewrote in the middle of the plan, so that it could not be taken back. */
  changed: z.array(z.string()),
  /** Copies that were left beside files, so that no text is missing from their folders. */
  kept: z.array(z.string()),
});
export type Ending = z.infer<typeof ending>;

const interruption = ending.extend({ id: z.string(), at: z.number(), title: planTitle, seen: z.boolean().optional() });
/** A plan that a kill or another program got in the way of, and how it ended. */
type Interruption = z.infer<typeof interruption>;

const schema = z.object({ plans: z.array(interruption).default([]) });

export const INTERRUPTIONS: RecordType<z.infer<typeof schema>> = { file: 'interruptions.json', format: 1, schema };

export async function noteInterruption(store: Store, { id, at, title }: AppliedPlan, how: Ending): Promise<void> {
  // A damaged list is reported by itself, and must not keep a plan from ending.
  if (store.inspect(INTERRUPTIONS).fault) return;
  await store.change(INTERRUPTIONS, ({ plans }) => ({
    plans: [...plans.filter((each) => each.id !== id), { id, at, title, ...how }].slice(-MAX_INTERRUPTIONS),
  }));
}

/** It may have been noted by another process a moment ago. */
export function findInterruption(store: Store, id: string): Interruption | undefined {
  return store.inspectAfresh(INTERRUPTIONS).value.plans.find((each) => each.id === id);
}

export const unseenInterruptions = (store: Store): Interruption[] =>
  store.read(INTERRUPTIONS).plans.filter(({ seen }) => !seen);

export function markInterruptionSeen(store: Store, id: string): Promise<void> {
  return store.change(INTERRUPTIONS, ({ plans }) => ({
    plans: plans.map((each) => (each.id === id ? { ...each, seen: true } : each)),
  }));
}

export function describeInterruption({ id, at, title, outcome, changed, kept }: Interruption, t: Translate) {
  const summary = t(`interrupted.${outcome}`, { title: t(title.id, title.values) });
  const details = [
    ...changed.map((path) => t('interrupted.changed', { path })),
    ...kept.map((path) => t('interrupted.kept', { path })),
  ];
  return { id, at, outcome, summary, details };
}
