import { perContent } from '../base/content';
import { readFrontmatter } from './frontmatter';
import { noteFields } from './note';
import { fieldsOf } from './parse';
import { findSecrets, maskSecrets } from './secrets';

export const secretsOf = perContent((content) => findSecrets(content.text));

/** A file's text with its secrets as dots. */
export const maskedTextOf = perContent((content) =>
  secretsOf(content).length === 0 ? content.text : maskSecrets(content.text, secretsOf(content)),
);

/** A note's own fields, from its masked text. */
export const maskedFieldsOf = perContent((content) =>
  secretsOf(content).length === 0 ? fieldsOf(content) : noteFields(readFrontmatter(maskedTextOf(content))),
);
