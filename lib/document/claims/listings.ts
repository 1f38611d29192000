// Drawn trees, indented trees, and lists or tables that give a file or folder a line each.
import { type Content, perContent } from '../../base/content';
import { lastUpTo } from '../../base/last-up-to';
import { supersededLines } from '../corrections';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import type { SourceLine } from '../source-lines';
import { MAX_PATH_LENGTH } from './paths';

/** A line of a listing. */
export interface Listed {
  written: string;
  line: number;
  /** The offset of `written` in the file. */
  start: number;
  /** The folders that it stands under, each with its slash. */
  within: string;
}

export interface Listing {
  /** For a tree in a code block of its own: that block's lines. */
  block?: [line: number, lastLine: number];
  /** Whether it says, with dots or a pattern, that it leaves something out. */
  isPartial: boolean;
  entries: Listed[];
}

const SIGN = /[├└┣┗╰]|[|`+\\]-- |\/[`*]{0,3}(?:\s|$)|^[ \t]*[-*|] +[`*[]{0,3}[\w.@-]+[./]\w/m;
const BRANCH = /[├└┣┗╰]|[|`+\\]--/;
const DRAWING = /^(?:[\s│├└─┬┃┣┗━╰|]|[`+\\]?--+|[-*] |\p{Extended_Pictographic}\uFE0F?)*/u;
const MARKUP = /^[\s|]*(?:\*\*)?\[?`?/;
const NAME = /^[\p{L}\p{M}\p{N}_.@~$+()[\]<>{}*…/-]{1,200}/u;
const NAME_IN_PROSE = /^(?:[\p{L}\p{M}\p{N}_.@~$+<>{}…/-]|[([][\w.-]+[)\]](?=\/)){1,200}/u;
/** What may follow a name on its line: nothing, or a remark that is set off from it. */
const REMARK = /^(?:\s*$|\s{2}|\t|[`*\]]|,|\s*[:：#←→—–|(（]|\s+(?:\/\/|<?-|\+))/;
const LEAVES_OUT = /\.{3}|[…*<{]/;

interface Row extends Omit<Listed, 'within'> {
  column: number;
  isDrawn: boolean;
}

function rowOf({ kind, number, start, prefix, indent }: SourceLine, text: string): Row | undefined {
  const isVerbatim = kind === 'code' || kind === 'text';
  const at = isVerbatim
    ? (DRAWING.exec(text)?.[0].length ?? 0)
    : prefix.length + (MARKUP.exec(text.slice(prefix.length))?.[0].length ?? 0);
  const isDrawn = isVerbatim && BRANCH.test(text.slice(0, at));
  const written = (isVerbatim ? NAME : NAME_IN_PROSE).exec(text.slice(at))?.[0];
  if (!written) return undefined;
  const isAlone = REMARK.test(text.slice(at + written.length));
  const isName = written.endsWith('/') || (isAlone && (isDrawn || /^\.|\.[a-z]\w*$|\/.|^…/.test(written)));
  if (!isName && !(isDrawn && /[./]\w/.test(written))) return undefined;
  const column = isVerbatim ? text.slice(0, at).replaceAll('\t', '    ').length : indent;
  return { written, line: number, start: start + at, column, isDrawn };
}

/** Puts each row under the nearest one above it that stands further left. */
function listingOf(rows: readonly Row[], block?: Listing['block']): Listing {
  const open: { column: number; path: string }[] = [];
  const entries = rows.flatMap(({ column, isDrawn, ...row }): Listed | [] => {
    while ((open.at(-1)?.column ?? -1) >= column) open.pop();
    const within = open.at(-1)?.path ?? '';
    const isFolder = row.written.endsWith('/') || !/\.\w+$/.test(row.written);
    // In a list, what stands under a file or repeats its folder starts afresh.
    const own = row.written.startsWith(within) ? '' : within;
    const path = /^\.\/?$/.test(row.written) || !isFolder ? '' : `${own}${row.written.replace(/\/$/, '')}/`;
    open.push({ column, path });
    if (own.length > MAX_PATH_LENGTH) return [];
    return LEAVES_OUT.test(own + row.written) || !/[\p{L}\p{N}]/u.test(row.written) ? [] : { ...row, within: own };
  });
  return { block, isPartial: rows.some(({ written }) => LEAVES_OUT.test(written)), entries };
}

const isTree = (rows: readonly Row[]): boolean =>
  rows.some((row, at) => row.isDrawn || (row.written.endsWith('/') && (rows[at + 1]?.column ?? 0) > row.column));

/** The runs of lines that may be one listing each: a code block, a list, a table or a paragraph. */
function runsOf(lines: readonly SourceLine[]): SourceLine[][] {
  const runs: SourceLine[][] = [];
  let run: SourceLine[] | undefined;
  for (const line of lines) {
    const first = run?.[0];
    if (first?.kind === line.kind) run?.push(line);
    else if (first?.kind !== 'item' || line.indent === 0) {
      run = ['code', 'item', 'table-row', 'text'].includes(line.kind) ? [line] : undefined;
      if (run) runs.push(run);
    }
  }
  return runs;
}

export const listingsOf = perContent((content: Content): Listing[] => {
  if (!SIGN.test(content.text)) return [];
  const [document, masked] = [documentOf(content), maskedTextOf(content)];
  const superseded = supersededLines(document);
  return runsOf(document.lines).flatMap((run) => {
    if (run.length < 2) return [];
    const rows = run.flatMap((line) => {
      const text = masked.slice(line.start, line.start + Math.min(line.text.length, 400));
      return superseded.has(line.number) ? [] : (rowOf(line, text) ?? []);
    });
    const { kind, number } = run[0] as SourceLine;
    if (rows.length < 2 || ((kind === 'code' || kind === 'text') && !isTree(rows))) return [];
    const block = kind === 'code' && lastUpTo(document.verbatimBlocks, ({ line }) => line, number);
    return listingOf(rows, block ? [block.line, block.lastLine] : undefined);
  });
});
