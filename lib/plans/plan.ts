import type * as z from 'zod';
import { hashOf } from '../base/hash';
import type { Decision } from '../history/applied-plans';
import type { TextDates } from '../history/versions';
import type { Message } from '../i18n/message';
import type { Workspace } from '../workspace/workspace';
import type { Intent } from './intent';

/** One file's part in a plan. A move is a removal and a creation, even where only the letter case changes. */
export interface Operation {
  /** Absolute. Writing to a link writes its target; removing a link removes the link. */
  path: string;
  /** The SHA-256 of the bytes that must be there, or null where there must be no file. */
  expected: string | null;
  /** The new text or bytes, or null to remove the file. */
  content: string | Uint8Array | null;
  /** The file that this text comes from, in a move. It passes on its mode, and the text keeps its date. */
  movedFrom?: string;
  /** The file that a new file's text was cut from. The text keeps its date. */
  datesFrom?: string;
  /** Set where only links or layout are rewritten, so that the text keeps its date. */
  keepsDate?: boolean;
  /** For a file that comes back: its permissions. */
  mode?: number;
  /** Makes the new file a link with this target. `content` is then what the target holds. */
  link?: string;
  /** The other machine that this change comes from. It then waits in the inbox, under that name. */
  machine?: string;
  /** The dates that the text has on that machine. The file's own time is set by them. */
  dates?: TextDates;
}

/** Every write is a plan: it can be previewed, ends wholly applied or wholly undone, and can be undone later. */
export interface Plan {
  title: Message;
  /** The project that it is made for, if one. */
  project?: string;
  operations: Operation[];
  intent?: Intent;
  /** What people should know before they confirm. */
  notes?: Message[];
  /** For an undo: the plan that it takes back, and the folders which that made. */
  undoes?: { id: string; folders: readonly string[] };
  /** What it takes back of the changes in the inbox. */
  rejects?: Decision[];
  /** The memory folders that it gives up, each with the one that takes its place. */
  merges?: [string, string][];
  /** The name of a snapshot of every project, to be taken before it is applied. */
  snapshotFirst?: Message;
  /** A place outside the project that the person has just named, and so need not confirm again. */
  confirms?: string;
}

/** Turns a request into a plan without writing anything. Pages send requests, never operations. */
export interface Planner<Schema extends z.ZodType = z.ZodType> {
  input: Schema;
  plan(input: z.output<Schema>, workspace: Workspace): Plan | Promise<Plan>;
}

export function planner<Schema extends z.ZodType>(definition: Planner<Schema>): Planner<Schema> {
  return definition;
}

/** The new path of each file that some operations move. */
export const movesIn = (operations: readonly Operation[]): Map<string, string> =>
  new Map(operations.flatMap(({ movedFrom, path }) => (movedFrom ? [[movedFrom, path]] : [])));

/** Names what a plan would do, so that only what was previewed gets applied. */
export function fingerprintOf({ operations }: Plan): string {
  const hashOrNull = (content: Operation['content']) => (content === null ? null : hashOf(content));
  return hashOf(JSON.stringify(operations.map(({ path, expected, content }) => [path, expected, hashOrNull(content)])));
}
