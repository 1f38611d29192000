import type { z } from 'zod';
import type { Message } from '../i18n/message';
import type { Workspace } from '../server/workspace';

/** One file's part in a plan. A move is a removal and a creation. */
export interface Operation {
  /** Absolute. Writing to a link writes its target; removing a link removes the link. */
  path: string;
  /** The SHA-256 of the bytes that must be there, or null where there must be no file. */
  expected: string | null;
  /** The new text or bytes, or null to remove the file. */
  content: string | Uint8Array | null;
  /** The file that this text comes from, in a move. It passes on its mode, and the text keeps its date. */
  movedFrom?: string;
  /** Set where only links or layout are rewritten, so that the text keeps its date. */
  keepsDate?: boolean;
}

/** Every write is a plan: it can be previewed, ends wholly applied or wholly undone, and can be undone later. */
export interface Plan {
  title: Message;
  /** The project that it is made for, if one. */
  project?: string;
  operations: Operation[];
  /** What people should know before they confirm. */
  notes?: Message[];
}

/** Turns a request into a plan without writing anything. Pages send requests, never operations. */
export interface Planner<Schema extends z.ZodType = z.ZodType> {
  input: Schema;
  plan(input: z.output<Schema>, workspace: Workspace): Plan | Promise<Plan>;
}

export function planner<Schema extends z.ZodType>(definition: Planner<Schema>): Planner<Schema> {
  return definition;
}
