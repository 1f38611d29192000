import path from 'node:path';
import { hashOf } from '../../base/hash';
import { nodeVolume } from './node-volume';

/** What was seen of one folder: the stamp of each entry that was looked at, and its names if it was listed. */
export interface Seen {
  folder: string;
  names: string[];
  stamps: string[];
  listing?: string;
}

export const listingKey = (names: readonly string[] | undefined): string => hashOf(names?.join('/') ?? '\0');

export function isAsSeen({ folder, names, stamps, listing }: Seen): boolean {
  const prefix = folder.endsWith(path.sep) ? folder : folder + path.sep;
  return (
    names.every((name, at) => nodeVolume.item(prefix + name).stamp === stamps[at]) &&
    (listing === undefined || listing === listingKey(nodeVolume.list(folder)))
  );
}
