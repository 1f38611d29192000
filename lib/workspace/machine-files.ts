import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Content } from '../base/content';
import { CachedVolume } from '../system/disk/cached-volume';
import { untracked } from '../system/disk/memo';
import { nodeVolume } from '../system/disk/node-volume';
import type { Volume } from '../system/disk/volume';
import { reused } from './analyser';

const summaries = new CachedVolume(nodeVolume);

/** For a workspace that does one job. A summary, whose file can be huge, is made once for all the jobs of a thread. */
export const MACHINE_FILES: Volume = {
  ...nodeVolume,
  read(file, maxBytes) {
    const content = nodeVolume.read(file, maxBytes);
    return typeof content === 'string' ? content : reused(content);
  },
  // A cell that outlives the job would keep all of the job's data from being collected early.
  summary: (file, maxBytes, summarise) =>
    untracked(() => {
      summaries.recheck(path.dirname(file));
      return summaries.summary(file, maxBytes, summarise);
    }),
};

/** With their facts, this many characters take up to 50 MB. An idle thread that holds much more is replaced. */
const RECENT_LENGTH = 3_000_000;
let recent: LRUCache<string, Content> | undefined;

/** For jobs that come one after another for one project. A file is read each time, but keeps its facts while it is the same. */
export const RECENT_FILES: Volume = {
  ...MACHINE_FILES,
  read(file, maxBytes) {
    const content = MACHINE_FILES.read(file, maxBytes);
    // The main thread does a job only where the pool has failed, and is never replaced.
    if (typeof content === 'string' || isMainThread) return content;
    recent ??= new LRUCache({ maxSize: RECENT_LENGTH, sizeCalculation: ({ text }) => text.length + 1 });
    const known = recent.get(file);
    if (known?.hash === content.hash && known.mtimeMs === content.mtimeMs) return known;
    recent.set(file, content);
    return content;
  },
};
