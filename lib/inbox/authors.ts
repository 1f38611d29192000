import type { Writer } from '../history/versions';
import { writesTo } from '../transcripts/writes';
import type { Catalogue } from '../workspace/catalogue';
import type { Outline } from './file-change';

/** A file's time can lag the clock that a transcript is written by. */
const CLOCK_SLACK_MS = 2000;
/** So a write this soon after the version before is still that one's. */
const LAG_MS = 20;

export type Author = Writer & { at: number };

/** Claude names a note by its memory folder, which may be a link to the place that the history knows. */
function namesOf(catalogue: Catalogue, file: string): string[] {
  const { disk } = catalogue;
  const linked = disk.memo('linked-memory-folders', () =>
    catalogue
      .projects()
      .map(({ memoryFolder }) => ({ folder: memoryFolder, real: disk.realPath(memoryFolder) }))
      .filter(({ folder, real }) => folder !== real),
  );
  const around = linked.filter(({ real }) => disk.contains(real, file));
  return [file, ...around.map(({ folder, real }) => folder + file.slice(real.length))];
}

/** The conversation that made a change: as its hook told, or else by a transcript's write to the file in that time. */
export function authorOf(catalogue: Catalogue, change: Outline): Author | undefined {
  const { path, since, at, writer, machine, kind } = change;
  if (writer) return { ...writer, at };
  // Claude's file tools delete nothing.
  if (machine || kind === 'removed') return undefined;
  return namesOf(catalogue, path)
    .flatMap((name) => writesTo(catalogue, name))
    .find((write) => write.at > since + Math.min(LAG_MS, (at - since) / 2) && write.at <= at + CLOCK_SLACK_MS);
}
