import { type Content, perContent } from '../base/content';
import { readFrontmatter } from './frontmatter';
import { documentOf } from './model';
import { type NoteFields, noteFields } from './note';
import { fieldsOf, lineOf } from './parse';
import {
  findSecrets,
  followedValues,
  type KnownSecrets,
  MASK,
  maskRanges,
  maskSecrets,
  NO_SECRETS,
  secretValues,
} from './secrets';

export const secretsOf = perContent((content) => findSecrets(content.text, documentOf(content).skim));

export const secretValuesOf = (content: Content | undefined): string[] =>
  content && content.encoding !== 'binary' ? followedValues(content.text, secretsOf(content)) : [];

/** What the last search for known secrets found, and which it looked for. */
const lastSearch = perContent((): { known?: KnownSecrets; values?: string[] } => ({}));

/** The `known` secrets that a file holds, as it spells them. */
export function repeatedValuesOf(content: Content, known: KnownSecrets): string[] {
  if (known.isEmpty || content.encoding === 'binary') return [];
  const last = lastSearch(content);
  if (last.known !== known || !last.values)
    [last.known, last.values] = [known, secretValues(content.text, known.findIn(content.text))];
  return last.values;
}

/** The values that a `secret` finding on a line is about: those that are found there, or else the `known` ones. */
export function secretsOnLine(content: Content, line: number, known: KnownSecrets): string[] {
  const own = secretsOf(content).filter((each) => each.line === line);
  if (own.length > 0) return secretValues(content.text, own);
  const text = lineOf(content, line);
  return secretValues(text, known.findIn(text));
}

export const withOwnSecretsMasked = perContent((content) =>
  secretsOf(content).length === 0 ? content.text : maskSecrets(content.text, NO_SECRETS, secretsOf(content)),
);

/** Where the stretches between a file's secrets are, each wording once. They are mostly one label again and again. */
export const betweenSecretsOf = perContent((content) => {
  const stretches = new Map<string, [number, number]>();
  if (secretsOf(content).length === 0) return [];
  for (const { 0: text, index } of withOwnSecretsMasked(content).matchAll(new RegExp(`[^${MASK}]+`, 'g')))
    stretches.set(text, [index, index + text.length]);
  return [...stretches.values()];
});

/** The text as it was last masked, and for which secrets. */
const lastMasking = perContent((): { known?: KnownSecrets; text?: string } => ({}));

/** A file's text with its own secrets as dots, and the `known` ones of other files too. */
export function maskedTextOf(content: Content, known = NO_SECRETS): string {
  if (known.isEmpty) return withOwnSecretsMasked(content);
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
