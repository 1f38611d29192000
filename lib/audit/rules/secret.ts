import { distinctBy, groupBy } from '../../base/group-by';
import { countNewlines, lineCounter } from '../../document/lines';
import { secretsOf, secretsOnLine, secretValuesOf } from '../../document/masked';
import { lineOf } from '../../document/parse';
import { isDistinctive, KnownSecrets, MASK, secretValues } from '../../document/secrets';
import { withoutSecrets } from '../../document/secrets/remove';
import { locationAt } from '../quote';
import { type Hit, MAX_RELATED, type Rule, type TextFile } from '../rule';

/**
 * One finding a line. `related` holds the lines on which its value stands with no label. Where no file of the project
 * gives the value a label, each of those lines is a finding of the kind `repeat`.
 */
interface Data {
  kind: string;
  lastLine: number;
}

interface Repeat {
  file: TextFile;
  line: number;
  value: string;
}

/** By value, the lines that hold it and have no finding of their own. */
function repeatsIn(files: readonly TextFile[], known: KnownSecrets): Map<string, Repeat[]> {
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

const byLine = (repeats: readonly Repeat[]): Repeat[] =>
  distinctBy(repeats, ({ file, line }) => `${line}:${file.path}`);

/** The repeats of values that were found in another project, or whose label has gone. */
function withoutLabel(files: readonly TextFile[], repeats: Map<string, Repeat[]>, known: KnownSecrets): Hit<Data>[] {
  const labelled = new KnownSecrets(files.flatMap(({ content }) => secretValuesOf(content)));
  const bare = [...repeats].filter(([value]) => isDistinctive(value) && labelled.findIn(value).length === 0);
  return byLine(bare.flatMap(([, some]) => some)).map(({ file, line }) => ({
    ...locationAt(file, line, MASK, known),
    about: lineOf(file.content, line),
    message: { id: 'rules.secret.kinds.repeat' },
    data: { kind: 'repeat', lastLine: line },
  }));
}

export const secret: Rule<Data> = {
  level: 'error',
  offers: ['edit'],

  find({ withArchived: files, secrets }) {
    if (secrets.length === 0) return [];
    const known = new KnownSecrets(secrets);
    const repeats = repeatsIn(files, known);
    const labelled = files.flatMap((file): Hit<Data>[] => {
      const { content } = file;
      return [...groupBy(secretsOf(content), ({ line }) => line).values()].map((found) => {
        const [{ kind, vendor, line, start, end }] = found;
        const others = secretValues(content.text, found).flatMap(
          (value) => repeats.get(value)?.slice(0, MAX_RELATED) ?? [],
        );
        return {
          ...locationAt(file, line, MASK),
          about: lineOf(content, line),
          related: byLine(others)
            .slice(0, MAX_RELATED)
            .map((each) => locationAt(each.file, each.line, each.value)),
          message: { id: `rules.secret.kinds.${kind}`, values: { vendor: vendor ?? '' } },
          data: { kind, lastLine: line + countNewlines(content.text, start, end) },
        };
      });
    });
    return [...labelled, ...withoutLabel(files, repeats, known)];
  },

  async repair({ file: { content }, findings, secretPlace, secrets, tools }) {
    if (!content) return;
    const values = new KnownSecrets(findings.flatMap(({ line }) => secretsOnLine(content, line, secrets)));
    const remove = (text: string): string => withoutSecrets(text, values, secretPlace);
    tools.edit(remove);
    await tools.editAllWith((text) => values.findIn(text).length > 0, remove);
    tools.note('repairNote.rotate');
  },
};
