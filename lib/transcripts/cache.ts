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
export function factsCache(dataDir: string, storesDir: string) {
  const folder = path.join(dataDir, 'cache', 'transcripts', shortHash(storesDir));
  const fileOf = (store: string): string => path.join(folder, `${shortHash(store)}.json`);

  async function load(store: string): Promise<Map<string, TranscriptFacts>> {
    const facts = new Map<string, TranscriptFacts>();
    try {
      const { transcripts } = schema.parse(JSON.parse(await fs.readFile(fileOf(store), 'utf8')));
      await inSlices(transcripts, ([file, stored]) => facts.set(file, factsSchema.parse(stored)));
    } catch {
      // What could not be loaded is read from the transcripts.
    }
    return facts;
  }

  async function save(store: string, facts: ReadonlyMap<string, TranscriptFacts>): Promise<void> {
    try {
      dataFolder(folder);
      const json = JSON.stringify({ format: FORMAT, transcripts: [...facts] });
      await writeWhole(fileOf(store), json);
    } catch {
      // A full or read-only data folder costs time on the next start, and nothing else.
    }
  }

  /** Removes the facts of every other folder. */
  async function keepOnly(stores: readonly string[]): Promise<void> {
    const wanted = new Set(stores.map((store) => fileOf(store)));
    const names = await fs.readdir(folder).catch(() => []);
    const files = names.map((name) => path.join(folder, name));
    const stale = files.filter((file) => file.endsWith('.json') && !wanted.has(file));
    await Promise.allSettled(stale.map((file) => fs.rm(file)));
  }

  return { load, save, keepOnly };
}
