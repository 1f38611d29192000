import { type Content, perContent } from '../base/content';
import { readFrontmatter } from './frontmatter';
import { type NoteFields, noteFields } from './note';
import { fieldsOf } from './parse';
import { findSecrets, followedValues, type KnownSecrets, maskRanges, maskSecrets, NO_SECRETS } from './secrets';

export const secretsOf = perContent((content) => findSecrets(content.text));

export const secretValuesOf = (content: Content | undefined): string[] =>
  content && content.encoding !== 'binary' ? followedValues(content.text, secretsOf(content)) : [];

export const withOwnSecretsMasked = perContent((content) =>
  secretsOf(content).length === 0 ? content.text : maskSecrets(content.text, NO_SECRETS, secretsOf(content)),
);

/** The text as it was last masked, and for which secrets. */
const lastMasking = perContent((): { known?: KnownSecrets; text?: string } => ({}));

/** A file's text with its own secrets as dots, and the `known` ones of other files too. */
export function maskedTextOf(content: Content, known = NO_SECRETS): string {
  if (known.values.length === 0) return withOwnSecretsMasked(content);
  const last = lastMasking(content);
  if (last.known !== known || last.text === undefined)
    [last.known, last.text] = [known, maskRanges(withOwnSecretsMasked(content), known.findIn(content.text))];
  return last.text;
}

/** A note's own fields, from its masked text. */
export function maskedFieldsOf(content: Content, known = NO_SECRETS): NoteFields {
  const masked = maskedTextOf(content, known);
  return masked === content.text ? fieldsOf(content) : noteFields(readFrontmatter(masked));
}
