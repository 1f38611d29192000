import { type Content, perContent } from '../../base/content';
import { hashOf } from '../../base/hash';
import { contentsOf, isLong, type Part } from '../../document/index-file/parts';
import { readIndexText } from '../../document/index-file/passages';
import { documentOf } from '../../document/model';
import { maskSecrets } from '../../document/secrets';
import type { SourceLine } from '../../document/source-lines';
import { targetsByLine } from '../../projects/notes';
import { type InFolder, liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** An index changes less often than its notes do. */
const lastAnswer = perContent((): { targets?: string; runs: Part[] } => ({ runs: [] }));

const OPENING_LINK = /^[-*+] \[[^[\]`\\]{0,900}\]\((?!\/\/)[^\s():#<>]{1,900}\)/;

/** Most indexes have too little besides their links to be worth sorting into parts. */
function mayHoldRun(content: Content): boolean {
  const isLink = ({ kind, text }: SourceLine): boolean => kind === 'item' && OPENING_LINK.test(text);
  return isLong([{ lines: documentOf(content).lines.filter((line) => !isLink(line)) }]);
}

function longRunsIn(content: Content, targets: ReadonlyMap<number, string[]>): Part[] {
  const [last, key] = [lastAnswer(content), hashOf(JSON.stringify([...targets]))];
  if (last.targets === key) return last.runs;
  const { parts } = contentsOf(readIndexText(content.text, targets).passages);
  // Standing instructions belong where Claude always sees them, however many there are.
  last.runs = parts.filter(({ kind, passages }) => kind !== 'rules' && isLong(passages));
  last.targets = key;
  return last.runs;
}

/** One finding a run, from its `line` to `lastLine`. A heading that covers only the run is its first line. */
export const indexHoldsContent: Rule<InFolder & { lastLine: number; heading?: string }> = {
  level: 'warning',
  offers: ['edit'],

  find: (facts) =>
    liveIndexes(facts).flatMap((folder) => {
      if (!mayHoldRun(folder.index.content)) return [];
      return longRunsIn(folder.index.content, targetsByLine(folder)).map((part) => {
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
