import * as z from 'zod';
import { stepInput } from '../../edits/tidying/format';
import { recordsIn } from '../../store/records';

export const STATES = ['open', 'accepted', 'skipped'] as const;

const choice = z.object({
  id: z.string(),
  source: z.enum(['own', 'claude', 'suggested']),
  state: z.enum(STATES),
  /** Its words are masked. */
  step: stepInput,
  /** For each of the step's notes, the text that the choice was made for. */
  hashes: z.array(z.string()),
  at: z.number(),
  /** Missing on a proposal that nobody has decided on or edited. */
  isTouched: z.boolean().optional(),
  isEdited: z.boolean().optional(),
  /** Set where the step's text drops or adds something. */
  differs: z.boolean().optional(),
  /** The passage that a model gave for its reason. */
  quote: z.object({ path: z.string(), quote: z.string() }).optional(),
  /** Set where another file's passage was the reason, so that its loss is noticed. */
  wasProven: z.boolean().optional(),
});
export type Choice = z.infer<typeof choice>;

/** Where two choices want one note, the earlier in the list has it. */
const schema = z.object({ choices: z.array(choice).default([]) });

export const TIDY = 'tidy';

export const tidyRecord = recordsIn(TIDY, 1, schema);
