// What is read from texts that are no present file, such as stored versions. They have no facts, so the pool reads them.

import { yieldToRequests } from '../base/slices';
import { MemoryDocument } from '../document/model';
import { followedValues, secretValues } from '../document/secrets';
import { cutIndexText } from '../loader/index-cut';
import { inBatches, type Pool, task } from '../system/pool';
import { storedText } from './objects';

const READERS = {
  followed: followedValues,
  all: secretValues,
  modified: (text: string) => new MemoryDocument(text).fields.modified,
  indexSize(text: string) {
    const { lines, length } = cutIndexText(text).meter;
    return { lines, length };
  },
};

type Fact = keyof typeof READERS;

const readEach = task('texts', (name: Fact, texts: string[]) => texts.map((text) => READERS[name](text)));

/** One fact of each text. The texts are taken a few at a time, so they need not all be in memory. */
export async function factOfEach<Name extends Fact>(pool: Pool | undefined, name: Name, texts: Iterable<string>) {
  const facts: unknown[][] = [];
  for (const batch of inBatches(texts, (text) => text)) {
    facts.push(await readEach(pool, name, batch));
    await yieldToRequests();
  }
  return facts.flat() as ReturnType<(typeof READERS)[Name]>[];
}

/** The values of some texts' secrets: those that are masked wherever they stand, or all. */
export const secretValuesIn = async (
  pool: Pool | undefined,
  texts: Iterable<string>,
  which: 'followed' | 'all' = 'followed',
) => (await factOfEach(pool, which, texts)).flat();

/** Reads each as it is asked for. One that is not there is empty. */
export function* storedTexts(dataDir: string, hashes: Iterable<string | null>): Generator<string> {
  for (const hash of hashes) yield storedText(dataDir, hash) ?? '';
}
