import { perContent } from '../../base/content';
import { stemOf } from '../../base/slash-paths';
import { openingOf } from '../../document/clauses';
import { editFrontmatter, setNoteFields, textEdit } from '../../document/edit/frontmatter-edit';
import { withValidYaml } from '../../document/edit/frontmatter-texts';
import type { TextEdit } from '../../document/edit/text-edits';
import { fieldAt, frontmatterFields, textsIn } from '../../document/fields';
import { readFrontmatter } from '../../document/frontmatter';
import { countNewlines, withLineFeeds } from '../../document/lines';
import { MemoryDocument } from '../../document/model';
import { fieldsOf, firstLineOf, frontmatterOf } from '../../document/parse';
import { maskSecrets } from '../../document/secrets';
import { wordsOf } from '../../document/source-lines';
import { INDEX_NAME } from '../../loader/index-cut';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

const KEYS = ['name', 'description'] as const;
type Key = (typeof KEYS)[number];
type FrontmatterFault = 'no-frontmatter' | 'invalid-yaml' | 'too-complex' | `${'no' | 'cut'}-${Key}`;

/** `needsHand`: quotes do not make its YAML valid. */
interface Data {
  faults: FrontmatterFault[];
  needsHand: boolean;
}

const MAX_SUMMARY_LENGTH = 150;

/** Quotes a field's whole line, where YAML takes its end for a comment. `# words` is meant as one; `#12` is not. */
function uncut(text: string, key: Key): TextEdit | undefined {
  const [own] = fieldAt(frontmatterFields(text), key)?.texts ?? [];
  if (own?.style !== 'plain') return undefined;
  const { raw = '', start = 0 } = readFrontmatter(text) ?? {};
  const rest = /^ #\S.*/.exec(raw.slice(own.end - start))?.[0].trimEnd();
  return rest ? textEdit({ ...own, end: own.end + rest.length }, own.value + rest) : undefined;
}

const faultsOf = perContent((content): FrontmatterFault[] => {
  const frontmatter = frontmatterOf(content);
  if (!frontmatter) return ['no-frontmatter'];
  const { syntax, raw } = frontmatter;
  if (syntax === 'too-complex' || syntax === 'invalid') return [syntax === 'invalid' ? 'invalid-yaml' : syntax];
  return KEYS.flatMap((key): FrontmatterFault[] => {
    if (!fieldsOf(content)[key]) return [`no-${key}`];
    // Claude Code reads loose YAML as if its values were quoted, so nothing is cut there.
    return syntax === 'valid' && raw.includes(' #') && uncut(content.text, key) ? [`cut-${key}`] : [];
  });
});

/** A note's title if it has one, or else the start of its first words. */
function summaryOf(text: string): string {
  const { lines } = new MemoryDocument(maskSecrets(text));
  const first = lines.find((line) => ['text', 'item', 'quote'].includes(line.kind) || line.level === 1);
  return first ? openingOf(wordsOf(first).replace(/\*\*|`/g, ''), MAX_SUMMARY_LENGTH) : '';
}

/** Quotes and fills in a note's name and description. */
function withFields(source: string, stem: string): string {
  const valid = withValidYaml(withLineFeeds(source));
  const edits = KEYS.flatMap((key) => uncut(valid, key) ?? []);
  const text = editFrontmatter(valid, edits);
  const { name, description } = new MemoryDocument(text).fields;
  return setNoteFields(text, {
    ...(!name && { name: stem }),
    ...(!description && { description: summaryOf(text) || stem }),
  });
}

export const weakFrontmatter: Rule<Data> = {
  level: 'note',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const { role, content, name = '' } = file;
      const faults = role === 'topic' && !name.endsWith(INDEX_NAME) ? faultsOf(content) : [];
      const [fault] = faults;
      if (!fault) return [];
      const { text } = content;
      const fields = frontmatterFields(text);
      const place =
        fault === 'invalid-yaml'
          ? textsIn(fields).find(({ style }) => style === 'invalid')
          : fieldAt(fields, fault.replace(/^\w+-/, ''));
      const needsHand = fault !== 'no-frontmatter' && readFrontmatter(withValidYaml(text))?.syntax !== 'valid';
      return {
        ...locationAt(file, place ? countNewlines(text, 0, place.start) + 1 : firstLineOf(content)),
        key: '',
        about: frontmatterOf(content)?.raw ?? '',
        message: { id: `rules.weak-frontmatter.faults.${fault}` },
        data: { faults, needsHand },
      };
    }),

  canRepair: ({ needsHand }) => !needsHand,
  repair: ({ file, tools }) => tools.edit((text) => withFields(text, stemOf(file.name ?? ''))),
};
