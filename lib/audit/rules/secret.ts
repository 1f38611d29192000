import { groupBy } from '../../base/group-by';
import { countNewlines, lineCounter } from '../../document/lines';
import { secretsOf, secretValuesOf } from '../../document/masked';
import { lineOf } from '../../document/parse';
import { KnownSecrets, MASK, secretValues } from '../../document/secrets';
import { withoutSecrets } from '../../document/secrets/remove';
import { locationAt } from '../quote';
import { MAX_HITS_A_FILE, MAX_RELATED, type Rule, type TextFile } from '../rule';

/** One finding a line. `related` holds the lines on which its value stands with no label. */
interface Data {
  kind: string;
  lastLine: number;
}

/** By value, the lines that hold it and have no finding of their own. */
function repeatsIn(files: readonly TextFile[]) {
  const known = new KnownSecrets(files.flatMap(({ content }) => secretValuesOf(content)));
  const repeats = files.flatMap((file) => {
    const { text } = file.content;
    const found = known.findIn(text);
    if (found.length === 0) return [];
    const flagged = new Set(secretsOf(file.content).map(({ line }) => line));
    const lineAt = lineCounter(text);
    return found
      .map(({ start, end }) => ({ file, line: lineAt(start), value: text.slice(start, end) }))
      .filter(({ line }) => !flagged.has(line));
  });
  return groupBy(repeats, ({ value }) => value);
}

export const secret: Rule<Data> = {
  level: 'error',
  offers: ['edit'],

  find({ texts, archived }) {
    const files = [...texts, ...archived];
    const repeats = repeatsIn(files);
    return files.flatMap((file) => {
      const { content } = file;
      return [...groupBy(secretsOf(content), ({ line }) => line).values()].slice(0, MAX_HITS_A_FILE).map((found) => {
        const [{ kind, vendor, line, start, end }] = found;
        const others = secretValues(content.text, found).flatMap(
          (value) => repeats.get(value)?.slice(0, MAX_RELATED) ?? [],
        );
        return {
          ...locationAt(file, line, MASK),
          about: lineOf(content, line),
          related: [...groupBy(others, (each) => `${each.line}:${each.file.path}`).values()]
            .slice(0, MAX_RELATED)
            .map(([each]) => locationAt(each.file, each.line, each.value)),
          message: { id: `rules.secret.kinds.${kind}`, values: { vendor: vendor ?? '' } },
          data: { kind, lastLine: line + countNewlines(content.text, start, end) },
        };
      });
    });
  },

  async repair({ file: { content }, findings, secretPlace, tools }) {
    if (!content) return;
    const lines = new Set(findings.map(({ line }) => line));
    const flagged = secretsOf(content).filter(({ line }) => lines.has(line));
    const values = new KnownSecrets(secretValues(content.text, flagged));
    const remove = (text: string): string => withoutSecrets(text, values, secretPlace);
    tools.edit(remove);
    await tools.editAllWith((text) => values.findIn(text).length > 0, remove);
    tools.note('repairNote.rotate');
  },
};
