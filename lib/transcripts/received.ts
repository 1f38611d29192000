import type { Conversation } from './folder';
import { parseLine } from './lines';
import { withTranscript } from './read-facts';
import { filesReceived } from './records';
import { type SentFile, sentFile } from './sent-files';

/** A line of memory longer than this is not read back. */
const MAX_LINE_BYTES = 16 * 1024 * 1024;

/** The memory that a conversation received, read back from its transcript. Nothing else of it is looked at. */
export function receivedIn({ file, own }: Conversation): Promise<{ start: SentFile[]; later: string[] }> {
  return withTranscript(file, async (handle) => {
    let start: SentFile[] | undefined;
    const later = new Set<string>();
    for (const { offset, length } of own.received.filter((line) => line.length <= MAX_LINE_BYTES)) {
      const { buffer } = await handle.read(Buffer.alloc(length), 0, length, offset);
      const files = filesReceived(parseLine(buffer) ?? {}) ?? [];
      if (!start && files.every((each) => !each.later))
        start = files.map(({ path, content }) => sentFile(path, content));
      else for (const each of files) if (each.later) later.add(each.path);
    }
    return { start: start ?? [], later: [...later] };
  });
}
