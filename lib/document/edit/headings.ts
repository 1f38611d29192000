import { MemoryDocument } from '../model';
import { wordsOf } from '../source-lines';

const DEEPEST = 6;

export const headingLine = (level: number, title: string): string => `${'#'.repeat(Math.min(level, DEEPEST))} ${title}`;

/** A text whose outermost headings are at `level`, and the others as far below them as before. Lines end in line feeds. */
export function withHeadingsAt(text: string, level: number): string {
  const { lines, sections } = new MemoryDocument(text);
  const shift = level - sections.reduce((least, each) => Math.min(least, each.level), DEEPEST);
  const isUnderlined = (at: number): boolean => lines[at]?.kind === 'heading' && !lines[at].prefix.includes('#');
  return lines
    .flatMap((line, at) => {
      if (isUnderlined(at - 1)) return [];
      return line.kind === 'heading' ? headingLine((line.level ?? 1) + shift, wordsOf(line)) : line.text;
    })
    .join('\n');
}

/** The level at which a section added to the end of a file stands beside the file's main sections, under its title. */
export function sectionLevelIn({ sections }: MemoryDocument): number {
  return sections.filter(({ level }) => level === 1).length > 1 ? 1 : 2;
}

/** Whether a code block or a comment is still open at a text's end, and would take in whatever is added. */
export const endsInBlock = (text: string): boolean =>
  new MemoryDocument(`${text}\n\n# End\n<!-- -->`).lines.at(-2)?.kind !== 'heading';
