// The lines in which a note says what it is, and the passages of an instruction file.

import { type Content, perContent } from '../base/content';
import { documentOf } from '../document/model';
import { fieldsOf } from '../document/parse';
import { type SourceLine, wordsOf } from '../document/source-lines';

const MAX_LINE_LENGTH = 1000;
const MAX_PASSAGE_LENGTH = 8000;

export interface Told {
  line: number;
  text: string;
}

export const gistOf = perContent((content) => {
  const { lines } = documentOf(content);
  const told = (line: SourceLine | undefined, text = line && wordsOf(line)): Told[] =>
    line && text ? [{ line: line.number, text: text.slice(0, MAX_LINE_LENGTH).normalize() }] : [];
  const field = (key: 'name' | 'description'): Told[] =>
    told(
      lines.find(({ kind, text }) => kind === 'frontmatter' && text.startsWith(key)),
      fieldsOf(content)[key] ?? '',
    );
  const opening = lines.find(({ kind }) => !['frontmatter', 'blank', 'comment'].includes(kind));
  const titles = [...field('name'), ...told(opening?.kind === 'heading' ? opening : undefined)];
  const lead = told(lines.find(({ kind }) => kind === 'text' || kind === 'item' || kind === 'quote'));
  const description = field('description');
  // Under the first of several headings stands only one of a note's points.
  const hasParts = opening?.kind === 'heading' && lines.filter(({ level }) => level === opening.level).length > 1;
  const points = hasParts ? description : [...description, ...lead];
  return { titles, subject: [...description, ...titles], lead: lead[0], points };
});

/** An instruction file's list items with what is indented under them, its rows and its paragraphs, each with its heading. */
export function statedIn(content: Content): (Told & { heading: string })[] {
  const { entries, lines } = documentOf(content);
  const outer = entries.filter(({ parent }) => !parent);
  return outer.map(({ line, lastLine, section, kind }) => {
    let last = lastLine;
    // A paragraph goes on to the next blank line, with any list that it opens.
    while (kind === 'line' && last < line + 12 && !['blank', 'heading', undefined].includes(lines[last]?.kind))
      last += 1;
    const own = lines.slice(line - 1, last).map(({ text }) => text);
    const heading = section?.title.slice(0, MAX_LINE_LENGTH) ?? '';
    return { line, heading, text: own.join('\n').slice(0, MAX_PASSAGE_LENGTH) };
  });
}
