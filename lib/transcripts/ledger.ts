import { isDeepStrictEqual } from 'node:util';
import { inSlices } from '../base/slices';
import { Cell } from '../system/disk/memo';
import { addTally, keyOf, USES, type Uses, usesIn } from './facts';
import type { Conversation } from './folder';

/** What the transcripts say about one file. Times are in milliseconds. */
export interface Usage {
  /** How often Claude opened it with its Read tool. */
  reads: number;
  lastReadAt?: number;
  /** How many conversations were given it by Claude Code itself. */
  loads: number;
  lastLoadedAt?: number;
  lastWrite?: { at: number; conversation: string };
}

export const UNUSED: Usage = { reads: 0, loads: 0 };

const later = (a?: number, b?: number): number | undefined => Math.max(a ?? 0, b ?? 0) || undefined;

export function addUsage(a: Usage, b: Usage): Usage {
  if (a === UNUSED || b === UNUSED) return a === UNUSED ? b : a;
  return {
    reads: a.reads + b.reads,
    lastReadAt: later(a.lastReadAt, b.lastReadAt),
    loads: a.loads + b.loads,
    lastLoadedAt: later(a.lastLoadedAt, b.lastLoadedAt),
    lastWrite: (b.lastWrite?.at ?? -1) > (a.lastWrite?.at ?? -1) ? b.lastWrite : a.lastWrite,
  };
}

/** A conversation's use of each file, its subagents' included. */
export function usageIn({ id, parts, to }: Conversation): Map<string, Usage> {
  const sums = new Map<string, Uses>();
  for (const facts of parts) {
    for (const [key, uses] of usesIn(facts)) {
      const sum = sums.get(key) ?? {};
      for (const use of USES) if (uses[use]) sum[use] = addTally(sum[use], uses[use]);
      sums.set(key, sum);
    }
  }
  const usageOf = ({ read, load, write }: Uses): Usage => ({
    reads: read?.count ?? 0,
    lastReadAt: read && (read.at || to),
    loads: load ? 1 : 0,
    lastLoadedAt: load && (load.at || to),
    lastWrite: write && { at: write.at || to, conversation: id },
  });
  return new Map([...sums].map(([key, uses]) => [key, usageOf(uses)]));
}

/** The sums over all conversations. Each file has its own cell, so a new line moves only the rows that it concerns. */
export class Ledger {
  /** Newest first. */
  readonly conversations = new Cell<readonly Conversation[]>([]);
  readonly #cells = new Map<string, { key: string; cell: Cell<Usage> }>();
  #totals = new Map<string, Usage>();

  usage(path: string): Usage {
    let slot = this.#cells.get(path);
    if (!slot) {
      const key = keyOf(path);
      slot = { key, cell: new Cell(this.#totals.get(key) ?? UNUSED) };
      this.#cells.set(path, slot);
    }
    return slot.cell.get();
  }

  async replace(conversations: Conversation[]): Promise<void> {
    const totals = new Map<string, Usage>();
    conversations.sort((a, b) => b.to - a.to || (a.id < b.id ? -1 : 1));
    await inSlices(conversations, (conversation) => {
      for (const [key, usage] of usageIn(conversation)) totals.set(key, addUsage(totals.get(key) ?? UNUSED, usage));
    });
    this.#totals = totals;
    await inSlices(this.#cells.values(), ({ key, cell }) => {
      const usage = totals.get(key) ?? UNUSED;
      if (!isDeepStrictEqual(usage, cell.peek())) cell.set(usage);
    });
    this.conversations.set(conversations);
  }
}
