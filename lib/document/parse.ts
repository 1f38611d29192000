// Short ways to ask a file's model for one thing.
import { type Content, type FactReader, perContent } from '../base/content';
import { countLines } from './lines';
import { documentOf, type LexedParts } from './model';
import type { SourceLine } from './source-lines';

function readerOf<Part extends keyof LexedParts>(part: Part): FactReader<LexedParts[Part]> {
  const read = (content: Content): LexedParts[Part] => (documentOf(content) as LexedParts)[part];
  read.set = (content: Content, value: LexedParts[Part]): void => documentOf(content).adopt(part, value);
  return read;
}

export const frontmatterOf = (content: Content) => documentOf(content).frontmatter;
export const bodyStartOf = (content: Content) => documentOf(content).bodyStart;
export const fieldsOf = (content: Content) => documentOf(content).fields;
export const cleanLinesOf = readerOf('cleanLines');
export const importsOf = readerOf('imports');
export const referencesOf = readerOf('references');
export const verbatimBlocksOf = readerOf('verbatimBlocks');
export const lineCountOf = perContent((content) => countLines(content.text));

/** A line without white space at its ends. `text` is the file's own, or its masked form, which has the same offsets. */
export function lineOf(content: Content, number: number, text = content.text): string {
  const line = documentOf(content).lines[number - 1];
  return line ? text.slice(line.start, line.start + line.text.length).trim() : '';
}

/** The first line that says something: no frontmatter or comment, and no heading if there is anything else. */
export function firstLineOf(content: Content): number {
  const { lines } = documentOf(content);
  const says = ({ kind }: SourceLine): boolean => !['frontmatter', 'comment', 'blank'].includes(kind);
  return (lines.find((line) => says(line) && line.kind !== 'heading') ?? lines.find(says))?.number ?? 1;
}
