import fs from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { shortHash } from '../base/hash';
import { inSlices } from '../base/slices';
import { noFacts, type TranscriptFacts } from './facts';
import type { LineReader } from './lines';
import { noteEnd, noteLine } from './records';

const ANCHOR_BYTES = 1024;

export interface TranscriptFile {
  path: string;
  size: number;
  mtimeMs: number;
}

export const stampOf = ({ size, mtimeMs }: TranscriptFile): string => `${size}:${mtimeMs}`;

/** Runs `read` on an open transcript. A file can turn into a named pipe, and a blocking open of one never returns. */
export async function withTranscript<T>(path: string, read: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await fs.promises.open(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    return await read(file);
  } finally {
    await file.close();
  }
}

async function anchorOf(file: FileHandle, offset: number): Promise<string> {
  const size = Math.min(offset, ANCHOR_BYTES);
  const ends = Buffer.alloc(2 * size);
  await file.read(ends, 0, size, 0);
  await file.read(ends, size, size, offset - size);
  return shortHash(ends);
}

/** A transcript's facts. If it has only grown since `known`, only the new part is read. */
export function readFacts(
  home: string,
  reader: LineReader,
  transcript: TranscriptFile,
  known: TranscriptFacts | undefined,
  onProgress: (offset: number) => void = () => {},
): Promise<TranscriptFacts> {
  return withTranscript(transcript.path, async (file) => {
    const hasGrown =
      known &&
      transcript.size > Number.parseInt(known.stamp, 10) &&
      known.anchor === (await anchorOf(file, known.offset));
    const facts = hasGrown ? structuredClone(known) : noFacts();
    for await (const lines of reader.batches(file, facts.offset, transcript.size)) {
      await inSlices(lines, (line) => noteLine(facts, line, home));
      noteEnd(facts, lines);
      onProgress(facts.offset);
    }
    return { ...facts, stamp: stampOf(transcript), anchor: await anchorOf(file, facts.offset) };
  });
}
