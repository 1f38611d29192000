/** A line of derived text, with the 1-based number of the source line that it starts on. */
export interface Line {
  text: string;
  source: number;
}

export function countNewlines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

/** Lines as an editor numbers them, without the empty one after a final newline. */
export function countLines(text: string): number {
  return countNewlines(text) + (text === '' || text.endsWith('\n') ? 0 : 1);
}

/** Returns a function from an offset to its 1-based line. It is quick when offsets come in rising order. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let lineStart = 0;
  let next = text.indexOf('\n');
  return (offset) => {
    if (offset < lineStart) [line, lineStart, next] = [firstLine, 0, text.indexOf('\n')];
    while (next >= 0 && next < offset) {
      line += 1;
      lineStart = next + 1;
      next = text.indexOf('\n', lineStart);
    }
    return line;
  };
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join('\n');
}

/** Does to lines what `String.trim` does to their joined text. */
export function trimLines(lines: readonly Line[]): Line[] {
  const hasText = (line: Line): boolean => line.text.trim() !== '';
  const kept = lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
  return kept.map((line, at) => {
    const text = at === 0 ? line.text.trimStart() : line.text;
    return { source: line.source, text: at === kept.length - 1 ? text.trimEnd() : text };
  });
}

/** Folds rising line numbers into inclusive `[first, last]` ranges. */
export function toRanges(numbers: Iterable<number>): [number, number][] {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last && number <= last[1] + 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

/** Whether lines end as on classic Mac OS, where Claude Code finds no frontmatter and counts one line. */
export const hasOnlyCarriageReturns = (text: string): boolean => !text.includes('\n') && /\r./.test(text);
