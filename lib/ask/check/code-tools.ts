import { estimateTokenCount } from 'tokenx';
import * as z from 'zod';
import { inSlices } from '../../base/slices';
import { type KnownSecrets, maskSecrets } from '../../document/secrets';
import { shownLines } from '../../evidence/citations';
import { type Tool, tool } from '../run/tool-server';
import type { CodeFiles } from './code-files';
import { MAX_CALLS, MAX_CODE_TOKENS } from './limits';

const MAX_ROWS = { list: 200, search: 60, read: 250 };
const MAX_MATCHES_A_FILE = 8;
const MAX_LINE_LENGTH = 400;
const SEARCH_MS = 20_000;

const folded = (text: string): string => text.normalize('NFC').toLowerCase();

const numbered = (line: string, number: number): string => `${number}: ${line.slice(0, MAX_LINE_LENGTH)}`;

function cut(rows: readonly string[], most: number): string[] {
  if (rows.length === 0) return ['Nothing found.'];
  return rows.length > most ? [...rows.slice(0, most), 'There is more. Ask for less, or for a later part.'] : [...rows];
}

/** Takes plain text and no pattern, so that no search can take long on one file. It sees only masked text. */
async function search(code: CodeFiles, known: KnownSecrets, names: readonly string[], terms: readonly string[]) {
  const wanted = terms.map(folded);
  const holdsAny = (text: string): boolean => wanted.some((term) => text.includes(term));
  const deadline = performance.now() + SEARCH_MS;
  const rows: string[] = [];
  let isLate = false;
  await inSlices(names, (name) => {
    isLate = performance.now() > deadline;
    const content = !isLate && rows.length <= MAX_ROWS.search && code.read(name);
    if (!content || !holdsAny(folded(content.text))) return;
    const matches = shownLines(content, known).flatMap((line, at) =>
      holdsAny(folded(line)) ? `${name}:${numbered(line, at + 1)}` : [],
    );
    if (matches.length > 0) rows.push(...cut(matches, MAX_MATCHES_A_FILE));
  });
  return [...cut(rows, MAX_ROWS.search), ...(isLate ? ['Not every file was searched. Narrow the path.'] : [])];
}

/** The tools for checking one note. They are all that the run can do, and they share one allowance. */
export function codeTools(code: CodeFiles, known: KnownSecrets): Record<string, Tool> {
  const left = { calls: MAX_CALLS, tokens: MAX_CODE_TOKENS };
  const handOut = async (rowsOf: () => readonly string[] | Promise<readonly string[]>): Promise<string> => {
    if (left.calls-- <= 0 || left.tokens <= 0) throw new Error('The allowance is used up. Answer with what you have.');
    const rows = (await rowsOf()).filter((row) => {
      left.tokens -= estimateTokenCount(row);
      return left.tokens >= 0;
    });
    return maskSecrets(rows.join('\n'), known);
  };
  const path = z.string().default('').describe('Only files whose path holds this text, such as "src/api" or ".sql".');
  const namesWith = (part: string): string[] =>
    code.names.filter((name) => folded(name).includes(folded(part.replace(/^\.(?:\/|$)/, ''))));
  return {
    list: tool({
      description: 'Lists the files of the project.',
      input: z.object({ path }),
      run: (input) => handOut(() => cut(namesWith(input.path), MAX_ROWS.list)),
    }),
    search: tool({
      description: 'Finds the lines that hold any of the terms. A term is plain text, in any case, and no pattern.',
      input: z.object({ terms: z.array(z.string().min(2).max(200)).min(1).max(10), path }),
      run: (input) => handOut(() => search(code, known, namesWith(input.path), input.terms)),
    }),
    read: tool({
      description: `Shows up to ${MAX_ROWS.read} numbered lines of a file, whose path is relative to the project.`,
      input: z.object({ file: z.string().max(4096), from: z.int().min(1).default(1) }),
      run: ({ file, from }) =>
        handOut(() => {
          const content = code.read(code.nameOf(file));
          if (!content) throw new Error('Refused: that is not among the text files of the project that may be read.');
          const lines = shownLines(content, known).map((line, at) => numbered(line, at + 1));
          return cut(lines.slice(from - 1), MAX_ROWS.read);
        }),
    }),
  };
}
