import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { patternsInput, textInput } from '../steps/target';

/** Models and scripts write null or "" for what does not apply. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.or(z.literal([null, '']).transform(() => undefined)).optional();

/** One step of a tidy-up. docs/tidy.md describes the fields. */
export const stepInput = z.object({
  action: z.enum(['archive', 'merge', 'promote']),
  notes: z.array(pathInput).min(1).max(MAX_FILES_IN_FOLDER),
  to: optional(pathInput),
  paths: optional(patternsInput),
  text: optional(textInput),
  form: optional(z.enum(['section', 'line'])),
  why: optional(z.string().max(10_000)),
});

export const stepsInput = z.array(stepInput).max(MAX_FILES_IN_FOLDER);

export type Step = z.output<typeof stepInput>;
