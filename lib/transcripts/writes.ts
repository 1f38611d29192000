import { groupBy } from '../base/group-by';
import type { Workspace } from '../workspace/workspace';
import { keyOf, usesIn } from './facts';
import { conversationsOf } from './usage';

/** A call of Claude's that wrote a file. */
export interface Write {
  at: number;
  conversation: string;
  transcript: string;
}

/** The writes to a file that the transcripts read so far still tell apart, newest first. */
export function writesTo(workspace: Workspace, file: string): Write[] {
  const byKey = workspace.disk.memo('writes', () => {
    const writes = conversationsOf(workspace).flatMap(({ id, file: transcript, parts }) =>
      parts.flatMap((facts) =>
        [...usesIn(facts)].flatMap(([key, { write }]) =>
          write ? { key, at: write.at, conversation: id, transcript } : [],
        ),
      ),
    );
    return groupBy(
      writes.sort((a, b) => b.at - a.at),
      ({ key }) => key,
    );
  });
  return byKey.get(keyOf(file)) ?? [];
}
