import fs from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { shortHash } from '../base/hash';
import { inSlices } from '../base/slices';
import { dataFolder } from '../store/records';
import { writeWhole } from '../system/files';
import { factsSchema, type TranscriptFacts } from './facts';

const FORMAT = 2;
const schema = z.object({ format: z.literal(FORMAT), transcripts: z.array(z.tuple([z.string(), z.unknown()])) });

/** The facts of each folder of transcripts, in a file each. Any fault in it only means reading them again. */
export class FactsCache {
  readonly #folder: string;

  constructor(dataDir: string, storesDir: string) {
    this.#folder = path.join(dataDir, 'cache', 'transcripts', shortHash(storesDir));
  }

  async load(store: string): Promise<Map<string, TranscriptFacts>> {
    const facts = new Map<string, TranscriptFacts>();
    try {
      const { transcripts } = schema.parse(JSON.parse(await fs.readFile(this.#file(store), 'utf8')));
      await inSlices(transcripts, ([file, stored]) => facts.set(file, factsSchema.parse(stored)));
    } catch {
      // What could not be loaded is read from the transcripts.
    }
    return facts;
  }

  async save(store: string, facts: ReadonlyMap<string, TranscriptFacts>): Promise<void> {
    try {
      dataFolder(this.#folder);
      const json = JSON.stringify({ format: FORMAT, transcripts: [...facts] });
      await writeWhole(this.#file(store), json);
    } catch {
      // A full or read-only data folder costs time on the next start, and nothing else.
    }
  }

  /** Removes the facts of every other folder. */
  async keepOnly(stores: readonly string[]): Promise<void> {
    const wanted = new Set(stores.map((store) => this.#file(store)));
    const names = await fs.readdir(this.#folder).catch(() => []);
    const stale = names
      .map((name) => path.join(this.#folder, name))
      .filter((file) => file.endsWith('.json') && !wanted.has(file));
    await Promise.allSettled(stale.map((file) => fs.rm(file)));
  }

  #file(store: string): string {
    return path.join(this.#folder, `${shortHash(store)}.json`);
  }
}
