import * as z from 'zod';
import { hashOf } from '../base/hash';
import type { RecordType } from '../store/records';

const schema = z.object({
  draft: z
    .object({
      path: z.string(),
      text: z.string(),
      /** The hash of the file that the draft started from. */
      base: z.string(),
      at: z.number(),
    })
    .optional(),
});

/** Unsaved work in the editor. It is kept here so that it survives a reload and a restart. */
export function draftRecord(realPath: string): RecordType<z.infer<typeof schema>> {
  return { file: `drafts/${hashOf(realPath).slice(0, 16)}.json`, format: 1, schema };
}
