import { findParts, isLong, textRows } from '../../repairs/index/parts';
import { readRows, titleOf } from '../../repairs/index/rows';
import { maskSecrets } from '../../secrets';
import { liveIndexes, targetsByLine } from '../indexes';
import { spotAt } from '../quote';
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
        ...spotAt(folder.index, part.line),
        cause: folder.cause,
        about: lines.map(({ text }) => text).join('\n'),
        values: { kind: part.kind, count: lines.length, from: part.line, to: lastLine },
        data: { ...folder.data, lastLine, heading: part.heading && maskSecrets(titleOf(part.heading)) },
      };
    });
  });
