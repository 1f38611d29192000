import type { Content } from '../../base/content';
import { listingsOf } from '../claims/listings';
import { documentOf } from '../model';
import { lineOf } from '../parse';
import { removeLines } from './text-edits';

/** The lines of the code block that a line is in, if that holds a tree and nothing else. */
export const treeAround = (content: Content, line: number): [first: number, last: number] | undefined =>
  listingsOf(content).find(({ block }) => block && block[0] <= line && line <= block[1])?.block;

/** The line of the heading whose section holds these lines and nothing else. A file's title is none. */
function headingOfOnly(content: Content, first: number, last: number): number | undefined {
  const filled = documentOf(content).lines.filter(({ text }) => text.trim() !== '');
  const [above, below] = [filled.findLast(({ number }) => number < first), filled.find(({ number }) => number > last)];
  const [own, next] = [above, below].map(
    (line) => (line?.kind === 'heading' && /^#+/.exec(line.text)?.[0].length) || 0,
  ) as [number, number];
  return own > 1 && (!below || (next > 0 && next <= own)) ? above?.number : undefined;
}

/** A text without the trees that these lines are in. */
export function withoutTrees(content: Content, lines: readonly number[]): string {
  const dropped = lines.flatMap((line) => {
    const [first = 1, last = 0] = treeAround(content, line) ?? [];
    const top = headingOfOnly(content, first, last) ?? first;
    // One of the blank lines around it goes too.
    const from = top > 1 && lineOf(content, top - 1).trim() === '' ? top - 1 : top;
    return Array.from({ length: last - from + 1 }, (_, at) => from + at);
  });
  return removeLines(content.text, dropped);
}
