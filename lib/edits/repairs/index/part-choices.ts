import { type Part, sizeOf } from '../../../document/index-file/parts';
import type { Passage } from '../../../document/index-file/passages';
import type { TopicFile } from './topic-files';

/** A part of the index that people can keep or move. `long` stands for all entries that can be shortened. */
export interface PartChoice {
  line: number;
  kind: Part['kind'] | 'long';
  /** The line to show as its title. */
  titleLine: number;
  lines: number;
  moves: boolean;
  /** Fewer than `lines` where only its end moves. */
  movingLines: number;
}

export function partChoices(parts: readonly Part[], long: Passage[], files: readonly TopicFile[]): PartChoice[] {
  const moved = new Set(files.flatMap(({ kind, passages }) => (kind === 'sub-index' ? [] : passages)));
  const choice = (kind: PartChoice['kind'], line: number, titleLine: number, passages: Passage[]): PartChoice => {
    const movingLines = sizeOf(passages.filter((passage) => moved.has(passage))).lines;
    return { line, kind, titleLine, lines: sizeOf(passages).lines, moves: movingLines > 0, movingLines };
  };
  const firstLong = long[0]?.lines[0].number;
  return [
    ...parts.map(({ kind, line, section, passages }) => choice(kind, line, section?.line ?? line, passages)),
    ...(firstLong ? [choice('long', firstLong, firstLong, long)] : []),
  ];
}
