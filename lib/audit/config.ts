import * as z from 'zod';
import { SHELF_LIVES, type ShelfKind } from '../evidence/staleness';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { compilePattern, MAX_FORBIDDEN_PATTERNS, MAX_PATTERN_LENGTH, MAX_SHELF_LIFE } from './patterns';
import { RULE_NAMES } from './rules';

const forbidden = z
  .strictObject({
    pattern: z.string().min(1).max(MAX_PATTERN_LENGTH),
    /** Whether `pattern` is a regular expression and not plain text. */
    regex: z.boolean().default(true),
    ignoreCase: z.boolean().default(false),
    /** Why it must stay out of memory. */
    reason: z.string().max(200).default(''),
  })
  .superRefine((value, context) => {
    const compiled = compilePattern(value);
    if (typeof compiled === 'string') context.addIssue({ code: 'custom', path: ['pattern'], message: 'notRegex' });
  });

const days = (kind: ShelfKind) => z.int().min(1).max(MAX_SHELF_LIFE).default(SHELF_LIVES[kind]);

export const auditConfigSchema = z.strictObject({
  rulesOff: z.array(z.enum(RULE_NAMES)).default([]),
  forbidden: z.array(forbidden).max(MAX_FORBIDDEN_PATTERNS).default([]),
  shelfLives: z
    .strictObject({
      project: days('project'),
      reference: days('reference'),
      instructions: days('instructions'),
      untyped: days('untyped'),
      feedback: days('feedback'),
      user: days('user'),
    })
    .prefault({}),
  /** In tokens, for the repository's own files. */
  budget: z.strictObject({ startup: z.int().min(0).optional(), folder: z.int().min(0).optional() }).optional(),
});
export type AuditConfig = z.output<typeof auditConfigSchema>;

export const AUDIT_CONFIG: RecordType<AuditConfig> = { file: 'audit.json', format: 1, schema: auditConfigSchema };

/** The user's choices, or the defaults while the file is faulty. Memos that read it follow it. */
export function readAuditConfig(store: Store): AuditConfig {
  return store.read(AUDIT_CONFIG);
}
