import path from 'node:path';
import type { TranscriptFacts } from './facts';
import { EXTENSION, listSubagents } from './listing';
import { stampOf, type TranscriptFile } from './read-facts';

/** A conversation's transcript, with those of its subagents. */
export interface Conversation {
  id: string;
  file: string;
  cwd?: string;
  version?: string;
  from: number;
  to: number;
  own: TranscriptFacts;
  parts: TranscriptFacts[];
}

/** What is known of one folder of `CONFIG/projects`. */
export class TranscriptFolder {
  readonly folder: string;
  readonly facts: Map<string, TranscriptFacts>;
  listing: readonly TranscriptFile[] = [];
  #subagents = new Map<string, { stamp: string; files: TranscriptFile[] }>();

  constructor(folder: string, facts: Map<string, TranscriptFacts>) {
    this.folder = folder;
    this.facts = facts;
  }

  /** Takes in a new listing and forgets what is gone. `unread` is newest first. */
  async update(listing: readonly TranscriptFile[]): Promise<{ unread: TranscriptFile[]; forgot: boolean }> {
    const before = this.#subagents;
    const subagents: typeof before = new Map();
    for (const file of listing) {
      const known = before.get(file.path);
      const stamp = stampOf(file);
      subagents.set(file.path, known?.stamp === stamp ? known : { stamp, files: await listSubagents(file.path) });
    }
    this.listing = listing;
    this.#subagents = subagents;
    const all = [...listing, ...[...subagents.values()].flatMap(({ files }) => files)];
    const present = new Set(all.map((file) => file.path));
    const gone = [...this.facts.keys()].filter((file) => !present.has(file));
    for (const file of gone) this.facts.delete(file);
    const unread = all.filter((file) => this.facts.get(file.path)?.stamp !== stampOf(file));
    return { unread: unread.sort((a, b) => b.mtimeMs - a.mtimeMs), forgot: gone.length > 0 };
  }

  conversations(): Conversation[] {
    const byId = new Map<string, Conversation>();
    const read = this.listing.flatMap((file) => {
      const own = this.facts.get(file.path);
      // A file with no time and no use in it is no evidence of anything.
      const isEmpty = !own || (own.from === undefined && own.recent.length + own.received.length === 0);
      return isEmpty ? [] : { file, own };
    });
    // Older releases keep a subagent's transcript beside its conversation's.
    for (const { file, own } of [...read.filter(({ own }) => !own.parent), ...read.filter(({ own }) => own.parent)]) {
      const id = own.parent ?? path.basename(file.path, EXTENSION);
      const { cwd, version, from = file.mtimeMs, to = file.mtimeMs } = own;
      const conversation = byId.get(id) ?? { id, file: file.path, cwd, version, from, to, own, parts: [] };
      const subagents = this.#subagents.get(file.path)?.files.flatMap((each) => this.facts.get(each.path) ?? []) ?? [];
      conversation.parts.push(own, ...subagents);
      byId.set(id, conversation);
    }
    return [...byId.values()];
  }
}
