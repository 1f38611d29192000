import path from 'node:path';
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
