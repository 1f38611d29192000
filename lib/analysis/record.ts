import type { Pausable } from '../base/slices';
import { HASHES, readersFor, type TextToAnalyse, type Use } from './facts';
import { Placer, withQuotes } from './places';

/** A text's facts as JSON, one on each line. An empty line stands for one that nobody has asked for yet. */
export type FactRecord = string;

/** All that is read from a text for one use. It depends on nothing else, so it runs on any thread, and its result can be kept. */
export function analyse(text: TextToAnalyse, use: Use): FactRecord {
  return readersFor(text, use)
    .map((read) => piecesOf(read(text.content)).join('\t'))
    .join('\n');
}

/** Taking in more of a list at once would hold up requests. */
const ITEMS_A_PIECE = 5000;

/** A long list comes in pieces, with tabs between them. JSON itself has none. */
function piecesOf(fact: unknown): string[] {
  if (!Array.isArray(fact) || fact.length <= ITEMS_A_PIECE) return [JSON.stringify(fact ?? null)];
  const pieceAt = (_: unknown, at: number) => JSON.stringify(fact.slice(at * ITEMS_A_PIECE, (at + 1) * ITEMS_A_PIECE));
  return Array.from({ length: Math.ceil(fact.length / ITEMS_A_PIECE) }, pieceAt);
}

function* factIn(json: string, text: string): Pausable<unknown> {
  const pieces: unknown[] = [];
  for (const piece of json.split('\t')) {
    pieces.push(JSON.parse(withQuotes(piece, text)));
    yield;
  }
  return pieces.length > 1 ? ([] as unknown[]).concat(...pieces) : pieces[0];
}

/** The facts that have been worked out so far, without quotes. One that cannot do without them is left out. */
export function* recordToKeep(text: TextToAnalyse, use: Use): Pausable<FactRecord> {
  const { content } = text;
  const lines: string[] = [];
  for (const read of readersFor(text, use)) {
    const [placer, pieces] = [new Placer(content.text), [] as (string | undefined)[]];
    for (const piece of read.has(content) ? piecesOf(read(content)) : []) {
      pieces.push(HASHES.has(read) ? piece : placer.withPlaces(piece));
      if (piece.length > ITEMS_A_PIECE) yield;
    }
    lines.push(pieces.includes(undefined) ? '' : pieces.join('\t'));
  }
  return lines.join('\n');
}

/** Hands a record's facts to their readers, which then answer at once. */
export function* adopt(text: TextToAnalyse, use: Use, record: FactRecord): Pausable<void> {
  const [lines, { content }] = [record.split('\n'), text];
  for (const [at, read] of readersFor(text, use).entries()) {
    const json = lines[at];
    if (!json) continue;
    const fact =
      json.length > ITEMS_A_PIECE ? yield* factIn(json, content.text) : JSON.parse(withQuotes(json, content.text));
    read.set(content, fact ?? undefined);
  }
}

/** How many of a text's facts are still to be worked out. */
export const countMissing = (text: TextToAnalyse, use: Use): number =>
  readersFor(text, use).reduce((count, read) => count + Number(!read.has(text.content)), 0);
