import * as z from 'zod';
import type { RecordType } from './records';

const schema = z.object({
  /** Folders that people added as projects. */
  added: z.array(z.string()).default([]),
  /** Real places outside a project that a repository points to, and that people have confirmed. */
  confirmed: z.array(z.string()).default([]),
});

export const PLACES: RecordType<z.infer<typeof schema>> = { file: 'places.json', format: 1, schema };
