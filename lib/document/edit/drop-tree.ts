import type { Content } from '../../base/content';
import { listingsOf } from '../claims/listings';
import { lineOf } from '../parse';
import { removeLines } from './text-edits';

/** The lines of the code block that a line is in, if that holds a tree and nothing else. */
export const treeAround = (content: Content, line: number): [first: number, last: number] | undefined =>
  listingsOf(content).find(({ block }) => block && block[0] <= line && line <= block[1])?.block;

/** A text without the trees that these lines are in. */
export function withoutTrees(content: Content, lines: readonly number[]): string {
  const dropped = lines.flatMap((line) => {
    const [first = 1, last = 0] = treeAround(content, line) ?? [];
    // One of the blank lines around it goes too.
    const from = first > 1 && lineOf(content, first - 1).trim() === '' ? first - 1 : first;
    return Array.from({ length: last - from + 1 }, (_, at) => from + at);
  });
  return removeLines(content.text, dropped);
}
