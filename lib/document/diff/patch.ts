import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from 'diff';
import { toRanges } from '../lines';
import { MAX_EDITS, type TextDiff } from './text-diff';

const CONTEXT = 2;
const SIGNS = { same: ' ', removed: '-', added: '+' };

/** A diff in the unified format, for reading. Like the diff, it leaves out line ends and a byte-order mark. */
export function patchLines({ lines }: TextDiff): string[] {
  const isNearChange = (at: number): boolean =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ kind }) => kind !== 'same');
  return toRanges([...lines.keys()].filter(isNearChange)).flatMap(([first, last]) => {
    const hunk = lines.slice(first, last + 1);
    const range = (side: 'before' | 'after'): string => {
      const numbers = hunk.flatMap((line) => line[side] ?? []);
      return `${numbers[0] ?? 0},${numbers.length}`;
    };
    return [`@@ -${range('before')} +${range('after')} @@`, ...hunk.map(({ kind, text }) => SIGNS[kind] + text)];
  });
}

/** The one hunk that replaces a whole text, for texts too different to align quickly. */
function wholeHunk(before: string, after: string): StructuredPatchHunk {
  const [removed] = structuredPatch('', '', before, '').hunks;
  const [added] = structuredPatch('', '', '', after).hunks;
  const lines = [...(removed?.lines ?? []), ...(added?.lines ?? [])];
  return { oldStart: 1, oldLines: removed?.oldLines ?? 0, newStart: 1, newLines: added?.newLines ?? 0, lines };
}

/** A hunk with each line taken from the same place in `left` or `right`. */
function withLinesOf(hunk: StructuredPatchHunk, left: string[], right: string[]): StructuredPatchHunk {
  let [before, after] = [hunk.oldStart - 1, hunk.newStart - 1];
  const lines = hunk.lines.map((line) => {
    if (line.startsWith('-')) return `-${left[before++]}`;
    if (line.startsWith('+')) return `+${right[after++]}`;
    if (!line.startsWith(' ')) return line;
    const shown = [left[before++], right[after++]];
    return ` ${shown.find((each) => each !== line.slice(1)) ?? shown[0]}`;
  });
  return { ...hunk, lines };
}

/**
 * A patch that `patch -p1` applies byte for byte. A side that is undefined is a missing file. `conceal` hides what may
 * not be shown in a text, and keeps its lines. Context that it would alter is left out; where it alters a changed
 * line, `isExact` is false.
 */
export function filePatch(
  name: string,
  before: string | undefined,
  after: string | undefined,
  conceal: (text: string) => string,
): { lines: string[]; isExact: boolean } {
  const [old, next] = [before ?? '', after ?? ''];
  const [left, right] = [conceal(old).split('\n'), conceal(next).split('\n')];
  const attempt = (context: number) => {
    const aligned = structuredPatch('', '', old, next, '', '', { context, maxEditLength: MAX_EDITS });
    const exact = aligned?.hunks ?? [wholeHunk(old, next)];
    const hunks = exact.map((hunk) => withLinesOf(hunk, left, right));
    return { hunks, isExact: JSON.stringify(hunks) === JSON.stringify(exact) };
  };
  const full = attempt(CONTEXT);
  const bare = full.isExact ? full : attempt(0);
  const { hunks, isExact } = bare.isExact ? bare : full;
  // The tab before a header tells `patch` where a name with spaces ends.
  const header = name.includes(' ') ? ' ' : undefined;
  const oldFileName = before === undefined ? '/dev/null' : `a/${name}`;
  const newFileName = after === undefined ? '/dev/null' : `b/${name}`;
  const text = formatPatch(
    { oldFileName, newFileName, oldHeader: header, newHeader: header, hunks },
    FILE_HEADERS_ONLY,
  );
  return { lines: text.split('\n').slice(0, -1), isExact };
}
