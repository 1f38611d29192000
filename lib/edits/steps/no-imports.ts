import { applyEdits } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { importTarget } from '../../loader/import-target';
import type { Environment } from '../../store/environment';

/**
 * A text of auto memory, where `@path` is only a word, as it can stand in the instruction file `to` and still import
 * nothing. Such a word gets backticks. In a list item's code, where those do not help, it gets a backslash.
 */
export function withoutImports({ disk, machine }: Environment, text: string, to: string): string {
  const document = new MemoryDocument(text);
  const folder = disk.path.dirname(disk.realPath(to));
  const isCode = document.codeTest();
  const edits = document.imports
    .filter((word) => importTarget(disk, word, folder, machine.home))
    .flatMap(({ written }) => document.importSpans(written))
    .map(([name, end]) => {
      const word = text.slice(name - 1, end);
      return { start: name - 1, end, text: isCode(name) || word.includes('`') ? `\\${word}` : `\`${word}\`` };
    });
  return applyEdits(text, edits);
}
