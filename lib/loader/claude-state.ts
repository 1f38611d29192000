import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import type { Summarise } from '../system/disk/volume';
import { type JsonFault, parseJson } from './json-file';

/** `.claude.json` also holds caches, and grows far past the size of any memory file. */
const MAX_STATE_BYTES = 256 * 1024 * 1024;

export interface ClaudeState {
  path: string;
  projects: Record<string, { approved: boolean; trusted: boolean }>;
  fault?: JsonFault;
}

/** The two facts per project that Memoscope takes from `.claude.json`. Claude Code rewrites the rest all the time. */
export function readClaudeState(disk: Disk, folder: string): ClaudeState {
  const path = disk.path.join(folder, '.claude.json');
  const summarise: Summarise<Omit<ClaudeState, 'path'>> = (content) => {
    const { data, fault } = parseJson(content);
    const projects = Object.entries(isRecord(data?.projects) ? data.projects : {}).map(([key, value]) => {
      const project = isRecord(value) ? value : {};
      const approved = project.hasClaudeMdExternalIncludesApproved === true;
      // On Windows the keys are written with forward slashes.
      return [disk.path.normalize(key), { approved, trusted: project.hasTrustDialogAccepted === true }];
    });
    return { projects: Object.fromEntries(projects), fault };
  };
  const read = (): ClaudeState => ({ path, ...disk.summary(path, MAX_STATE_BYTES, summarise) });
  return disk.memo(`claude-state\0${path}`, read, isDeepStrictEqual);
}
