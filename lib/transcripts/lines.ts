import type { FileHandle } from 'node:fs/promises';
import { isRecord } from '../base/is-record';
import { jsonIn } from '../base/json';
import { Skimmer } from './skim';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1024 * 1024;

export interface RawLine {
  /** Valid only until the next batch is asked for. Of a line over 1 MiB, only the start of each string. */
  bytes: Buffer;
  offset: number;
  /** In the file, with its line end. */
  length: number;
}

export function parseLine(bytes: Buffer): Record<string, unknown> | undefined {
  const text = bytes.toString().trim();
  // A parse that fails is slow.
  if (!text.startsWith('{') || !text.endsWith('}')) return undefined;
  const record = jsonIn(text);
  return isRecord(record) ? record : undefined;
}

/** Reads JSON lines in batches through two fixed buffers, so that memory does not grow with the input. */
export class LineReader {
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES);

  /** The lines between two offsets. A last line that is only half written is left for the next call. */
  async *batches(file: FileHandle, from: number, to: number): AsyncGenerator<RawLine[]> {
    let skimmer: Skimmer | undefined;
    let offset = from;
    for (let position = from; position < to; ) {
      const wanted = Math.min(CHUNK_BYTES, to - position);
      const { bytesRead } = await file.read(this.#chunk, 0, wanted, position);
      const chunk = this.#chunk.subarray(0, bytesRead);
      const isLast = bytesRead < wanted || position + bytesRead >= to;
      const lines: RawLine[] = [];
      let start = 0;
      const lineUpTo = (end: number): RawLine => {
        skimmer?.add(chunk.subarray(start, end));
        return { bytes: skimmer?.result() ?? chunk.subarray(start, end), offset, length: position + end - offset };
      };
      for (let end = chunk.indexOf(NEWLINE) + 1; end > 0; end = chunk.indexOf(NEWLINE, end) + 1) {
        if (skimmer || end - start > 2) lines.push(lineUpTo(end));
        skimmer = undefined;
        offset = position + end;
        start = end;
      }
      if (isLast) {
        const last = lineUpTo(bytesRead);
        yield parseLine(last.bytes) ? [...lines, last] : lines;
        return;
      }
      if (start === 0) {
        skimmer ??= new Skimmer(CHUNK_BYTES);
        skimmer.add(chunk);
      }
      position += start || bytesRead;
      yield lines;
    }
  }
}
