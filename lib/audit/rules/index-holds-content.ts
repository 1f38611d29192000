import { readRows, titleOf } from '../../document/index-file/lines';
import { findParts, isLong, textRows } from '../../document/index-file/parts';
import { maskSecrets } from '../../document/secrets';
import { targetsByLine } from '../../projects/notes';
import type { InFolder } from '../indexes';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** One finding a run, from its `line` to `lastLine`. A heading that covers only the run is its first line. */
interface Data extends InFolder {
  lastLine: number;
  heading?: string;
}

export const indexHoldsContent: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: (facts) =>
    liveIndexes(facts).flatMap((folder) => {
      const { rows } = readRows(folder.content.text, targetsByLine(folder));
      // Standing instructions belong where Claude always sees them, however many there are.
      const runs = findParts(rows).filter(
        (part) => (part.kind === 'log' || part.kind === 'notes') && isLong(part.rows),
      );
      return runs.map((part) => {
        const lines = textRows(part.rows);
        const lastLine = part.rows.at(-1)?.line ?? part.line;
        return {
          ...locationAt(folder.index, part.line),
          cause: folder.cause,
          about: lines.map(({ text }) => text).join('\n'),
          values: { kind: part.kind, count: lines.length, from: part.line, to: lastLine },
          data: { ...folder.data, lastLine, heading: part.heading && maskSecrets(titleOf(part.heading)) },
        };
      });
    }),

  repair: ({ findings, tools }) => tools.moveOutOfIndex(findings.map(({ line, data }) => [line, data.lastLine])),
};
