import { groupBy } from '../base/group-by';
import type { Catalogue } from '../workspace/catalogue';
import { keyOf, usesIn } from './facts';
import { conversationsOf } from './usage';

/** Claude's writes to a file that the transcripts read so far still tell apart, newest first. */
export function writesTo(catalogue: Catalogue, file: string) {
  const byKey = catalogue.disk.memo('writes', () => {
    const writes = conversationsOf(catalogue).flatMap(({ id, file: transcript, parts }) =>
      parts.flatMap((facts) =>
        [...usesIn(facts)].flatMap(([key, { write }]) =>
          write ? { key, at: write.at, conversation: id, transcript } : [],
        ),
      ),
    );
    writes.sort((a, b) => b.at - a.at);
    return groupBy(writes, ({ key }) => key);
  });
  return byKey.get(keyOf(file)) ?? [];
}
