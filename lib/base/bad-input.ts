import type * as z from 'zod';
import { Refusal } from './refusal';

type Issue = z.core.$ZodIssue;

/** The field that a check objects to, such as `shelfLives.project`. */
export function fieldOf(issue: Issue): string {
  return [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])].join('.');
}

/** What is wrong, as a case of the message `error.badInput`. A schema can name its own with `{ error: 'oneLine' }`. */
function problemOf(issue: Issue): { problem: string; limit?: number; choices?: string } {
  if (/^\w+$/.test(issue.message)) return { problem: issue.message };
  if (issue.code === 'too_big') {
    const problem = issue.origin === 'string' ? 'tooLong' : issue.origin === 'array' ? 'tooMany' : 'tooHigh';
    return { problem, limit: Number(issue.maximum) };
  }
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? { problem: 'tooLow', limit: Number(issue.minimum) } : { problem: 'missing' };
  if (issue.code === 'invalid_value') return { problem: 'choice', choices: issue.values.join(', ') };
  if (issue.code === 'unrecognized_keys') return { problem: 'unknown' };
  return { problem: issue.code === 'invalid_type' && issue.input === undefined ? 'missing' : 'other' };
}

/** The input as its schema reads it, or a refusal that says in the reader's language which field is wrong, and how. */
export function checkedInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0] as Issue;
  const name = String(issue.path.findLast((key) => typeof key === 'string') ?? '');
  const values = { limit: 0, choices: '', ...problemOf(issue), name, field: fieldOf(issue) || 'JSON' };
  throw new Refusal(400, 'error.badInput', values);
}
