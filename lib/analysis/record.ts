import type { Pausable } from '../base/steps';
import { readersFor, type TextToAnalyse } from './facts';

/** A text's facts as JSON, one on each line. An empty line stands for one that nobody has asked for yet. */
export type FactRecord = string;

/** All that is read from a text. It depends on nothing else, so it runs on any thread, and its result can be kept. */
export function analyse(text: TextToAnalyse): FactRecord {
  for (const read of readersFor(text)) read(text.content);
  return recordOf(text);
}

/** The facts that have been worked out so far. */
export function recordOf(text: TextToAnalyse): FactRecord {
  const { content } = text;
  return readersFor(text)
    .map((read) => (read.has(content) ? JSON.stringify(read(content) ?? null) : ''))
    .join('\n');
}

/** Hands a record's facts to their readers, which then answer at once. */
export function* adopt(text: TextToAnalyse, record: FactRecord): Pausable<void> {
  const lines = record.split('\n');
  for (const [at, read] of readersFor(text).entries()) {
    const json = lines[at];
    if (json) read.set(text.content, JSON.parse(json) ?? undefined);
    if (json && json.length > LONG_FACT) yield;
  }
}

/** Taking in a longer fact is a step of its own. */
const LONG_FACT = 100_000;

/** How many of a text's facts are still to be worked out. */
export const countMissing = (text: TextToAnalyse): number =>
  readersFor(text).reduce((count, read) => count + Number(!read.has(text.content)), 0);
