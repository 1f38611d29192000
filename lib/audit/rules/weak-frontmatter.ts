import { perContent } from '../../base/content';
import { countNewlines } from '../../document/lines';
import { fieldsOf, firstLineOf, frontmatterOf } from '../../document/parse';
import { INDEX_NAME } from '../../loader/index-cut';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import type { FrontmatterFault } from '../types';

export const MAX_FIELD_LENGTH = 200;

/** A field's whole value as it was typed, where YAML takes its end for a comment. */
export function cutValue(raw: string, key: string): string | undefined {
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

export const weakFrontmatter: Rule<'weak-frontmatter'> = ({ texts }) =>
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
  });
