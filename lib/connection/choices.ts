import * as z from 'zod';
import type { RecordType } from '../store/records';

const schema = z.object({
  /** Whether Claude Code asks the person before every write to memory. */
  askFirst: z.boolean().default(false),
});

/** The hooks read this file too, in `lib/hooks/choices.ts`. */
export const CONNECTION: RecordType<z.output<typeof schema>> = { file: 'connection.json', format: 1, schema };
