import { groupBy } from '../../base/group-by';
import { callsSuperseded } from '../../document/claims/passing-state';
import { lineOf } from '../../document/parse';
import type { AgedFile } from '../../evidence/aged-files';
import type { References } from '../../evidence/references/types';
import type { MemoryFolder } from '../../projects/memory-folder';

/** Of several links on a line, the first is the note that the line is about. */
function supersededIn({ index, links }: MemoryFolder): string[] {
  const { content } = index;
  if (!content || !callsSuperseded(content.text)) return [];
  const entries = links.filter(({ from }) => from === index.path);
  return [...groupBy(entries, ({ line }) => line)].flatMap(([line, [{ to }]]) =>
    to && callsSuperseded(lineOf(content, line)) ? to : [],
  );
}

/** What a project knows of its files beyond their own text. */
export function surroundingsOf(rows: readonly AgedFile[], folders: readonly MemoryFolder[], references: References) {
  return {
    /** When each file last changed, by its path. */
    changedAt: new Map(rows.map(({ file, age }) => [file.path, age.since])),
    /** The paths of the notes that their index calls superseded. */
    superseded: new Set(folders.flatMap(supersededIn)),
    laterCommits: references.laterCommits,
  };
}

export type Surroundings = ReturnType<typeof surroundingsOf>;
