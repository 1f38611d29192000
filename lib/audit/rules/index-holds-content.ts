import { contentsOf, isLong } from '../../document/index-file/parts';
import { readIndexText } from '../../document/index-file/passages';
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
      const { parts } = contentsOf(readIndexText(folder.content.text, targetsByLine(folder)).passages);
      // Standing instructions belong where Claude always sees them, however many there are.
      const runs = parts.filter(({ kind, passages }) => kind !== 'rules' && isLong(passages));
      return runs.map((part) => {
        const { lastLine, section } = part;
        const lines = part.passages.flatMap((passage) => passage.lines);
        return {
          ...locationAt(folder.index, part.line),
          cause: folder.cause,
          about: lines.map(({ text }) => text).join('\n'),
          values: { kind: part.kind, count: lines.length, from: part.line, to: lastLine },
          data: { ...folder.data, lastLine, heading: section && maskSecrets(section.title) },
        };
      });
    }),

  repair: ({ findings, tools }) => tools.moveOutOfIndex(findings.map(({ line }) => line)),
};
