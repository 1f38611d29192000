import { MemoryDocument } from '../model';
import { applyEdits } from './text-edits';

/** Writes the wikilinks to `targets` as Markdown links, so that they can be rendered. Code stays as it is. */
export function wikilinksAsLinks(text: string, targets: ReadonlySet<string>): string {
  const document = new MemoryDocument(text);
  const isCode = document.codeTest();
  const edits = document.references.flatMap(({ style, target, start, end, markup, label }) => {
    if (style !== 'wikilink' || !markup || isCode(start) || !targets.has(target)) return [];
    const link = `[${text.slice(...(label ?? [start, end]))}](${encodeURIComponent(target.toWellFormed())})`;
    return { start: markup[0], end: markup[1], text: link };
  });
  return applyEdits(text, edits);
}
