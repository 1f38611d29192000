import fs from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inSlices } from '../base/slices';
import type { Disk } from '../system/disk/disk';
import type { TranscriptFile } from './read-facts';

export const EXTENSION = '.jsonl';

/** The conversations in one folder of `CONFIG/projects`. The same array comes back until one of them changes. */
export async function listTranscripts(disk: Disk, store: string): Promise<readonly TranscriptFile[]> {
  const key = `transcripts\0${store}`;
  const paths = (): string[] =>
    disk.list(store).flatMap((name) => (name.endsWith(EXTENSION) ? path.join(store, name) : []));
  if (!disk.settled(key)) await inSlices(paths(), (file) => disk.locate(file));
  const list = (): TranscriptFile[] =>
    paths().flatMap((file) => {
      const { kind, size = 0, mtimeMs = 0 } = disk.locate(file);
      return kind === 'file' ? { path: file, size, mtimeMs } : [];
    });
  return disk.memo(key, list, isDeepStrictEqual);
}

/** The transcripts of a conversation's subagents. They are not watched: its own transcript grows when they end. */
export async function listSubagents(conversation: string): Promise<TranscriptFile[]> {
  const folder = path.join(conversation.slice(0, -EXTENSION.length), 'subagents');
  const names = await fs.readdir(folder, { recursive: true }).catch(() => []);
  const files: TranscriptFile[] = [];
  for (const name of names.filter((each) => each.endsWith(EXTENSION))) {
    const stats = await fs.stat(path.join(folder, name)).catch(() => undefined);
    if (stats?.isFile()) files.push({ path: path.join(folder, name), size: stats.size, mtimeMs: stats.mtimeMs });
  }
  return files;
}
