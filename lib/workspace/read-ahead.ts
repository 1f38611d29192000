import type { Content } from '../base/content';
import { inSlices } from '../base/slices';
import { fieldsOf, referencesOf } from '../document/parse';
import { INDEX_NAME } from '../loader/index-cut';
import { listMemoryFiles } from '../loader/memory-files';
import type { Disk } from '../system/disk/disk';
import type { LargeFiles } from './large-files';

/** A survey runs without a pause, so what it needs of a memory folder's files is read beforehand, between requests. */
export async function readNotesAhead(disk: Disk, folder: string, largeFiles: LargeFiles): Promise<void> {
  const large = new Map<string, Content>();
  await inSlices(listMemoryFiles(disk, folder).names, (name) => {
    const content = disk.read(disk.path.join(folder, name));
    if (typeof content === 'string') return;
    if (largeFiles.concerns(content)) large.set(name, content);
    else void [fieldsOf(content), referencesOf(content)];
  });
  for (const [name, content] of large) await largeFiles.read(content, name === INDEX_NAME ? 'index' : 'note');
}
