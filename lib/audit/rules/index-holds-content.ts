import { readRows, titleOf } from '../../document/index-file/lines';
import { findParts, isLong, textRows } from '../../document/index-file/parts';
import { maskSecrets } from '../../document/secrets';
import { targetsByLine } from '../../projects/notes';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const indexHoldsContent: Rule<'index-holds-content'> = (facts) =>
  liveIndexes(facts).flatMap((folder) => {
    const { rows } = readRows(folder.content.text, targetsByLine(folder));
    // Standing instructions belong where Claude always sees them, however many there are.
    const runs = findParts(rows).filter((part) => (part.kind === 'log' || part.kind === 'notes') && isLong(part.rows));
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
  });
