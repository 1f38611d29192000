import * as z from 'zod';
import { recordsIn } from '../store/records';

const answer = z.object({
  at: z.number(),
  /** With its secrets masked. */
  text: z.string(),
  /** The memory files that the model named. */
  cites: z.array(z.string()),
  /** Changes when what Claude gets at the start does. */
  memory: z.string(),
});

const schema = z.object({ questions: z.array(z.object({ text: z.string(), answers: z.array(answer) })).default([]) });

export const QUESTIONS = 'questions';

export const questionRecord = recordsIn(QUESTIONS, 1, schema);
