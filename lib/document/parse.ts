// Short ways to ask a file's model for one thing.
import { type Content, perContent } from '../base/content';
import { countLines } from './lines';
import { documentOf } from './model';

export const frontmatterOf = (content: Content) => documentOf(content).frontmatter;
export const bodyStartOf = (content: Content) => documentOf(content).bodyStart;
export const fieldsOf = (content: Content) => documentOf(content).fields;
export const cleanLinesOf = (content: Content) => documentOf(content).cleanLines;
export const importsOf = (content: Content) => documentOf(content).imports;
export const referencesOf = (content: Content) => documentOf(content).references;
export const lineCountOf = perContent((content) => countLines(content.text));

/** A line without white space at its ends. `text` is the file's own, or its masked form, which has the same offsets. */
export function lineOf(content: Content, number: number, text = content.text): string {
  const line = documentOf(content).lines[number - 1];
  return line ? text.slice(line.start, line.start + line.text.length).trim() : '';
}

/** The first line that says something: no frontmatter or comment, and no heading if there is anything else. */
export function firstLineOf(content: Content): number {
  const body = documentOf(content).lines.filter(({ kind }) => !['frontmatter', 'comment', 'blank'].includes(kind));
  return (body.find(({ kind }) => kind !== 'heading') ?? body[0])?.number ?? 1;
}
