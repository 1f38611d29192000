import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import type { WorkspaceOptions } from '../../workspace/workspace';
import { type ClaudeRun, failureOf, resultIn, runQuietly } from './program';

const TIMEOUT_MS = 300_000;

/** Data for a prompt. Claude Code attaches any file that a prompt names after `@`, so that sign is escaped. */
export const asData = (value: unknown): string => JSON.stringify(value, null, 1).replaceAll('@', '\\u0040');

/** What a model has copied from such data. */
export const unescaped = (text: string): string => text.replaceAll('\\u0040', '@');

interface Question<Schema> extends Pick<ClaudeRun, 'project' | 'cwd' | 'env' | 'signal'> {
  timeoutMs?: number;
  prompt: string;
  schema: Schema;
  args?: readonly string[];
}

/** Asks the user's Claude Code one question, and checks the answer's shape. */
export async function ask<Schema extends z.ZodType>(
  options: WorkspaceOptions,
  { prompt, schema, args = [], timeoutMs = TIMEOUT_MS, ...run }: Question<Schema>,
): Promise<z.output<Schema>> {
  const shape = JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7' }));
  const allArgs = ['--json-schema', shape, ...args];
  const finished = await runQuietly(options, { ...run, args: allArgs, input: prompt, timeoutMs });
  const result = resultIn(finished.stdout);
  if (finished.code !== 0 || result?.is_error) throw failureOf(finished);
  const answer = schema.safeParse(result?.structured_output);
  if (!answer.success) throw new Refusal(502, 'claude.badAnswer');
  return answer.data;
}
