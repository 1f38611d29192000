import path from 'node:path';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { factsCache } from './cache';
import { usesIn } from './facts';
import { TranscriptFolder } from './folder';
import { LineReader } from './lines';
import { listTranscripts } from './listing';
import { readFacts } from './read-facts';

/** By `keyOf` its path, when Claude last wrote each file. Unlike a scan, it reads only one folder of transcripts. */
export async function readLastWrites(home: string, dataDir: string, folder: string): Promise<Record<string, number>> {
  const listing = await listTranscripts(new Disk(nodeVolume), folder);
  if (listing.length === 0) return {};
  const cache = factsCache(dataDir, path.dirname(folder));
  const store = new TranscriptFolder(folder, await cache.load(folder));
  const { unread } = await store.update(listing);
  const reader = new LineReader();
  for (const file of unread) {
    const facts = await readFacts(home, reader, file, store.facts.get(file.path)).catch(() => undefined);
    if (facts) store.facts.set(file.path, facts);
  }
  if (unread.length > 0) await cache.save(folder, store.facts);
  const times = new Map<string, number>();
  for (const facts of store.facts.values())
    for (const [key, { write }] of usesIn(facts))
      if (write?.at) times.set(key, Math.max(write.at, times.get(key) ?? 0));
  return Object.fromEntries([...times].sort());
}
