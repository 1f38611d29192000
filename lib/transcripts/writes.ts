import { groupBy } from '../base/group-by';
import type { Catalogue } from '../workspace/catalogue';
import { keyOf, usesIn } from './facts';
import { conversationsOf } from './usage';

/** A call of Claude's that wrote a file. */
interface Write {
  at: number;
  conversation: string;
  transcript: string;
}

/** The writes to a file that the transcripts read so far still tell apart, newest first. */
export function writesTo(catalogue: Catalogue, file: string): Write[] {
  const byKey = catalogue.disk.memo('writes', () => {
    const writes = conversationsOf(catalogue).flatMap(({ id, file: transcript, parts }) =>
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
