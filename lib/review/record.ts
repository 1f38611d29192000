// Pages import this file, so it may take nothing from the store that needs Node.
import * as z from 'zod';
import { projectKey } from '../store/ids';
import type { RecordType } from '../store/records';

export const DECISIONS = ['confirmed', 'corrected', 'edited', 'promoted', 'archived', 'skipped'] as const;
export type Decision = (typeof DECISIONS)[number];

export const REVIEW_EVERY_MS = 30 * 86_400_000;
export const QUEUE_LENGTH = 20;

const figures = z.object({ files: z.number(), indexLines: z.number(), tokens: z.number(), findings: z.number() });
export type ReviewFigures = z.infer<typeof figures>;

/** What it takes to withdraw a "still true". */
const mark = z.object({
  realPath: z.string(),
  hash: z.string().optional(),
  /** When the same text was marked before. */
  earlier: z.number().optional(),
  dismissed: z.array(z.object({ id: z.string(), version: z.string() })),
});
export type StillTrueMark = z.infer<typeof mark>;

const entry = z.object({
  path: z.string(),
  /** Where it is missing, it is the review's own project. */
  project: z.string().optional(),
  isNew: z.boolean().optional(),
  decision: z.enum(DECISIONS).optional(),
  decidedAt: z.number().optional(),
  mark: mark.optional(),
});
export type QueueEntry = z.infer<typeof entry>;

const started = z.object({
  startedAt: z.number(),
  snapshot: z.string(),
  before: figures,
  /** The memories to look at, stalest first. */
  queue: z.array(entry),
  /** For a review of all projects: those that there were. */
  projects: z.array(z.string()).optional(),
});
export type StartedReview = z.infer<typeof started>;

const finished = started.extend({ finishedAt: z.number(), endSnapshot: z.string(), after: figures });
export type FinishedReview = z.infer<typeof finished>;

const schema = z.object({ active: started.optional(), last: finished.optional() });

/** A project's reviews, or without one the reviews of all projects together. */
export const reviewRecord = (project?: string): RecordType<z.infer<typeof schema>> => ({
  file: `reviews/${project ? projectKey(project) : 'all'}.json`,
  format: 1,
  schema,
});
