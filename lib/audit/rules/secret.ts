import { groupBy } from '../../base/group-by';
import { applyEdits } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { countNewlines } from '../../document/lines';
import { secretsOf } from '../../document/masked';
import { lineOf } from '../../document/parse';
import { findSecrets, MASK, maskSecrets } from '../../document/secrets';
import { wordingFor } from '../../document/wording';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** One finding a line. */
interface Data {
  kind: string;
  lastLine: number;
}

function withoutSecrets(text: string, lines: ReadonlySet<number>, place: string): string {
  // The keys of the frontmatter are English in any note.
  const words = wordingFor(maskSecrets(text).slice(readFrontmatter(text)?.end ?? 0));
  const pointer = place ? words.secretAt(place) : words.secretRemoved;
  const secrets = findSecrets(text).filter(({ line }) => lines.has(line));
  return applyEdits(
    text,
    secrets.map(({ start, end }) => ({ start, end, text: pointer })),
  );
}

export const secret: Rule<Data> = {
  level: 'error',
  offers: ['edit'],

  find: ({ texts, archived }) =>
    [...texts, ...archived].flatMap((file) => {
      const { content } = file;
      return [...groupBy(secretsOf(content), ({ line }) => line).values()].map(
        ([{ kind, vendor, line, start, end }]) => ({
          ...locationAt(file, line, MASK),
          about: lineOf(content, line),
          message: { id: `rules.secret.kinds.${kind}`, values: { vendor: vendor ?? '' } },
          data: { kind, lastLine: line + countNewlines(content.text, start, end) },
        }),
      );
    }),

  repair({ findings, secretPlace, tools }) {
    tools.edit((text) => withoutSecrets(text, new Set(findings.map(({ line }) => line)), secretPlace));
    tools.note('repairNote.rotate');
  },
};
