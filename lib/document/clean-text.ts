import { leadingComments, lexBlocks, withoutSpans } from './blocks';
import { countNewlines, type Line, lineCounter, trimLines, withLineFeeds } from './lines';

/** Where the block comments lie, each with the blank lines that go with it. */
export function commentSpans(body: string): { text: string; spans: [number, number][] } {
  if (!body.includes('<!--')) return { text: body, spans: [] };
  const { text, blocks } = lexBlocks(body);
  const spans = blocks.flatMap(({ token, start }): [number, number][] => {
    const comments = leadingComments(token);
    if (comments.length === 0) return [];
    if (withoutSpans(token.raw, comments).trim()) return comments.map(([from, to]) => [start + from, start + to]);
    return [[start, start + token.raw.length]];
  });
  return spans.length > 0 ? { text, spans } : { text: body, spans };
}

/** The lines left after Claude Code removes the frontmatter (up to `bodyStart`) and block comments, and trims. */
export function cleanLines(source: string, bodyStart: number): Line[] {
  const { text, spans } = commentSpans(source.slice(bodyStart));
  return linesWithout(text, spans, 1 + countNewlines(source, 0, bodyStart));
}

/** A text's lines, trimmed and with nothing removed. */
export const wholeLines = (text: string): Line[] => linesWithout(text, [], 1);

function linesWithout(text: string, spans: readonly [number, number][], firstLine: number): Line[] {
  const lineAt = lineCounter(text, firstLine);
  const lines: Line[] = [];
  const fed = withLineFeeds(text);
  let from = 0;
  for (const [start, end] of [...spans, [text.length, text.length] as const]) {
    const first = lineAt(from);
    let offset = from;
    fed
      .slice(from, start)
      .split('\n')
      .forEach((piece, at) => {
        const open = at === 0 ? lines.pop() : undefined;
        const line = { text: (open?.text ?? '') + piece, source: open?.text.trim() ? open.source : first + at };
        lines.push(at > 0 && text[offset - 1] === '\r' ? { ...line, continues: true } : line);
        offset += piece.length + 1;
      });
    from = end;
  }
  return trimLines(lines);
}
