/** A line of derived text, with the 1-based number of the source line that it starts on. */
export interface Line {
  text: string;
  source: number;
  /** Whether a bare carriage return stands before it. Claude Code then counts it with the line above. */
  continues?: boolean;
}

/** A text in which a carriage return that ends a line alone, as on classic Mac OS, is a line feed. Offsets stay. */
export const withLineFeeds = (text: string): string =>
  text.includes('\r') ? text.replace(/\r(?!\r?\n)/g, '\n') : text;

/** The pieces of a text between its line ends, of any kind. */
export const splitLines = (text: string): string[] => text.split(text.includes('\r') ? /\r{0,2}\n|\r/ : '\n');

export function countNewlines(text: string, from = 0, to = text.length): number {
  // What a carriage return is shows only from the two characters after it.
  const part = withLineFeeds(text.slice(from, to + 2));
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0 && at < to - from; at = part.indexOf('\n', at + 1)) count += 1;
  return count;
}

export const endsLine = (text: string): boolean => text.endsWith('\n') || text.endsWith('\r');

/** Lines as an editor numbers them, without the empty one after a final newline. */
export function countLines(text: string): number {
  return countNewlines(text) + (text === '' || endsLine(text) ? 0 : 1);
}

/** Returns a function from an offset to its 1-based line. It is quick when offsets come in rising order. */
export function lineCounter(source: string, firstLine = 1): (offset: number) => number {
  const text = withLineFeeds(source);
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
  return lines.map(({ text, continues }, at) => (at === 0 ? text : (continues ? '\r' : '\n') + text)).join('');
}

/** Does to lines what `String.trim` does to their joined text. */
export function trimLines(lines: readonly Line[]): Line[] {
  const hasText = (line: Line): boolean => line.text.trim() !== '';
  const kept = lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
  return kept.map((line, at) => {
    const text = at === 0 ? line.text.trimStart() : line.text;
    return { ...line, text: at === kept.length - 1 ? text.trimEnd() : text };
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
