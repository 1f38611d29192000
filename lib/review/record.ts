import * as z from 'zod';
import { projectKey } from '../store/ids';
import type { RecordType } from '../store/records';

export const DECISIONS = ['confirmed', 'corrected', 'edited', 'promoted', 'archived', 'skipped'] as const;
export type Decision = (typeof DECISIONS)[number];

export const REVIEW_EVERY_DAYS = 30;

const figures = z.object({ files: z.number(), indexLines: z.number(), tokens: z.number(), findings: z.number() });
export type ReviewFigures = z.infer<typeof figures>;

const started = z.object({
  startedAt: z.number(),
  snapshot: z.string(),
  before: figures,
  /** The memories to look at, stalest first. */
  queue: z.array(z.object({ path: z.string(), decision: z.enum(DECISIONS).optional() })),
});

const finished = started.extend({ finishedAt: z.number(), endSnapshot: z.string(), after: figures });
export type FinishedReview = z.infer<typeof finished>;

const schema = z.object({ active: started.optional(), last: finished.optional() });

export const reviewRecord = (project: string): RecordType<z.infer<typeof schema>> => ({
  file: `reviews/${projectKey(project)}.json`,
  format: 1,
  schema,
});
