// Short ways to ask a file's model for one thing.
import { type Content, type FactReader, isLarge, perContent } from '../base/content';
import { countLines, joinLines, withLineFeeds } from './lines';
import { documentOf, findReferences, type LexedParts } from './model';
import type { SourceLine } from './source-lines';

/** A large file's model is handed what was worked out elsewhere too, since the lexer would take seconds over it. */
function partOf<Part extends keyof LexedParts>(part: Part): FactReader<LexedParts[Part]> {
  const read = perContent((content) => (documentOf(content) as LexedParts)[part]);
  const { set } = read;
  read.set = (content, value) => {
    set(content, value);
    if (isLarge(content.text)) documentOf(content).adopt(part, value);
  };
  return read;
}

export const frontmatterOf = (content: Content) => documentOf(content).frontmatter;
export const bodyStartOf = (content: Content) => documentOf(content).bodyStart;
export const fieldsOf = perContent((content) => documentOf(content).fields);
export const cleanLinesOf = partOf('cleanLines');
export const importsOf = partOf('imports');
export const referencesOf = partOf('references');
export const verbatimBlocksOf = partOf('verbatimBlocks');
export const lineCountOf = perContent((content) => countLines(content.text));

/** References in an index's clean text, so none from a removed comment. Their lines are source lines. */
export const indexReferencesOf = perContent((content) => {
  const lines = cleanLinesOf(content);
  const references = findReferences(joinLines(lines));
  for (const reference of references) reference.line = lines[reference.line - 1]?.source ?? 1;
  return references;
});

/** Quoting a line takes no parsing. */
const lineStartsOf = perContent(({ text }) => {
  const [source, starts] = [withLineFeeds(text), [0]];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

/** A line without white space at its ends. `text` is the file's own, or its masked form, which has the same offsets. */
export function lineOf(content: Content, number: number, text = content.text): string {
  const starts = lineStartsOf(content);
  return text.slice(starts[number - 1] ?? text.length, starts[number]).trim();
}

/** The first line that says something: no frontmatter or comment, and no heading if there is anything else. */
export const firstLineOf = perContent((content) => {
  const { lines } = documentOf(content);
  const says = ({ kind }: SourceLine): boolean => !['frontmatter', 'comment', 'blank'].includes(kind);
  return (lines.find((line) => says(line) && line.kind !== 'heading') ?? lines.find(says))?.number ?? 1;
});
