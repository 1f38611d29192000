import type { PlatformPath } from 'node:path';
import { Disk } from '../../lib/system/disk/disk';
import { overlay } from '../../lib/system/disk/overlay';
import { MISSING, type Override, type Volume } from '../../lib/system/disk/volume';

/** A disk that holds only the given files, with any platform's path rules. */
export function diskOf(path: PlatformPath, files: Record<string, Override>): Disk {
  const empty: Volume = { path, item: () => MISSING, list: () => [], read: () => 'missing' };
  return overlay(new Disk(empty), Object.entries(files));
}
