import { type Content, perContent } from '../base/content';
import { cleanLines } from './clean-text';
import { readFrontmatter } from './frontmatter';
import { findImports } from './imports';
import { countLines, countNewlines } from './lines';
import { noteFields } from './note';
import { findReferences } from './references';

// Each fact about a file is worked out on first use, once for each version of the file.

export const frontmatterOf = perContent((content) => readFrontmatter(content.text));

/** The offset where the text after the frontmatter starts. */
export const bodyStartOf = (content: Content): number => frontmatterOf(content)?.end ?? 0;

export const fieldsOf = perContent((content) => noteFields(frontmatterOf(content)));
export const cleanLinesOf = perContent((content) => cleanLines(content.text, bodyStartOf(content)));
export const importsOf = perContent((content) => findImports(content.text, bodyStartOf(content)));
export const referencesOf = perContent((content) => findReferences(content.text));
export const lineCountOf = perContent((content) => countLines(content.text));

const lineStartsOf = perContent((content) => {
  const starts = [0];
  for (let at = content.text.indexOf('\n'); at >= 0; at = content.text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

export function lineOf(content: Content, line: number, text = content.text): string {
  const starts = lineStartsOf(content);
  return text.slice(starts[line - 1] ?? text.length, starts[line]).trim();
}

/** The first line that says something: past the frontmatter, and no heading if there is anything else. */
export function firstLineOf(content: Content): number {
  const start = bodyStartOf(content);
  const offset = content.text.slice(start, start + 5000).search(/^[^\s#]/m);
  return countNewlines(content.text, 0, start + Math.max(0, offset)) + 1;
}
