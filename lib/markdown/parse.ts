import { type Content, perContent } from '../disk/volume';
import { cleanLines } from './clean-text';
import { readFrontmatter } from './frontmatter';
import { findMentions } from './imports';
import { countLines } from './lines';
import { noteFields } from './note';
import { findReferences } from './references';

// Each fact about a file is worked out on first use, once for each version of the file.

export const frontmatterOf = perContent((content) => readFrontmatter(content.text));

/** The offset where the text after the frontmatter starts. */
export const bodyStartOf = (content: Content): number => frontmatterOf(content)?.end ?? 0;

export const fieldsOf = perContent((content) => noteFields(frontmatterOf(content)));
export const cleanLinesOf = perContent((content) => cleanLines(content.text, bodyStartOf(content)));
export const mentionsOf = perContent((content) => findMentions(content.text, bodyStartOf(content)));
export const referencesOf = perContent((content) => findReferences(content.text));
export const lineCountOf = perContent((content) => countLines(content.text));
