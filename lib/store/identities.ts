import * as z from 'zod';
import type { RecordType } from './records';

const remembered = z.object({
  memoryFolder: z.string(),
  origin: z.string().optional(),
  originFolder: z.string().optional(),
  firstCommit: z.string().optional(),
  /** How git's files stood when it was asked for the first commit. */
  stamp: z.string().optional(),
  pairedWith: z.string().optional(),
});

const schema = z.object({
  /** By the project's main checkout, or its folder if it is in no repository. An entry outlives that folder. */
  projects: z.record(z.string(), remembered).default({}),
});

export type Remembered = z.infer<typeof remembered>;

export const IDENTITIES: RecordType<z.infer<typeof schema>> = { file: 'identities.json', format: 1, schema };
