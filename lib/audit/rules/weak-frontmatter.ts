import { perContent } from '../../base/content';
import { setField, setNoteFields } from '../../document/edit/frontmatter-edit';
import { readFrontmatter } from '../../document/frontmatter';
import { countNewlines } from '../../document/lines';
import { noteFields } from '../../document/note';
import { fieldsOf, firstLineOf, frontmatterOf } from '../../document/parse';
import { maskSecrets } from '../../document/secrets';
import { INDEX_NAME } from '../../loader/index-cut';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

type FrontmatterFault =
  | 'no-frontmatter'
  | 'invalid-yaml'
  | 'loose-yaml'
  | 'too-complex'
  | 'no-name'
  | 'no-description'
  | 'cut-name'
  | 'cut-description'
  | 'long-name'
  | 'long-description';

interface Data {
  faults: FrontmatterFault[];
}

export const MAX_FIELD_LENGTH = 200;

/** A field's whole value as it was typed, where YAML takes its end for a comment. */
function cutValue(raw: string, key: string): string | undefined {
  return raw.includes(' #')
    ? new RegExp(`^${key}:[ \\t]+([^\\s"'|>#].*?\\S #\\S.*?)\\s*$`, 'm').exec(raw)?.[1]
    : undefined;
}

const faultsOf = perContent((content): FrontmatterFault[] => {
  const frontmatter = frontmatterOf(content);
  if (!frontmatter) return ['no-frontmatter'];
  const { syntax, raw } = frontmatter;
  if (syntax === 'invalid') return ['invalid-yaml'];
  if (syntax === 'too-complex') return [syntax];
  const fields = fieldsOf(content);
  if (syntax === 'loose') return ['loose-yaml'];
  return (['name', 'description'] as const).flatMap((key): FrontmatterFault[] => {
    if (!fields[key]) return [`no-${key}`];
    if (cutValue(raw, key)) return [`cut-${key}`];
    return fields[key].length > MAX_FIELD_LENGTH ? [`long-${key}`] : [];
  });
});

/** Quotes and fills in a note's name and description. One that is only too long is left for people to shorten. */
function withFields(source: string, faults: readonly FrontmatterFault[], stem: string): string {
  let text = source;
  const raw = readFrontmatter(text)?.raw ?? '';
  for (const key of ['name', 'description'] as const) {
    const typed = faults.some((fault) => fault.endsWith('-yaml'))
      ? new RegExp(`^${key}:[ \\t]*(.+?)\\s*$`, 'm').exec(raw)?.[1]
      : cutValue(raw, key);
    if (typed) text = setField(text, [key], typed, false);
  }
  const frontmatter = readFrontmatter(text);
  if (frontmatter && frontmatter.syntax !== 'valid' && frontmatter.syntax !== 'loose') return source;
  const { name, description } = noteFields(frontmatter);
  const lead = /^[^\s#<].*/m.exec(maskSecrets(text).slice(frontmatter?.end ?? 0))?.[0] ?? stem;
  const summary = [...lead.replace(/^[\uFEFF\s*+>-]+|[*`]/g, '').trim()].slice(0, 120).join('');
  return setNoteFields(text, { ...(!name && { name: stem }), ...(!description && { description: summary || stem }) });
}

export const weakFrontmatter: Rule<Data> = {
  level: 'note',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const { role, content, name = '' } = file;
      const faults = role === 'topic' && !name.endsWith(INDEX_NAME) ? faultsOf(content) : [];
      if (!faults[0]) return [];
      const raw = frontmatterOf(content)?.raw ?? '';
      const at = raw.search(new RegExp(`^${faults[0].split('-')[1]}:`, 'm'));
      const line = at < 0 ? firstLineOf(content) : countNewlines(raw, 0, at) + 2;
      return {
        ...locationAt(file, line),
        key: '',
        about: raw,
        message: { id: `rules.weak-frontmatter.faults.${faults[0]}` },
        data: { faults },
      };
    }),

  canRepair: ({ faults }) => faults.some((fault) => !/^long-|^too-/.test(fault)),
  repair: ({ file, findings: [{ data }], tools }) =>
    tools.edit((text) => withFields(text, data.faults, (file.name ?? '').replace(/^.*\/|\.md$/g, ''))),
};
