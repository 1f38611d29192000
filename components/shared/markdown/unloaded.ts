// Marks, in rendered Markdown, what Claude does not get. The text is parsed whole and marked afterwards, so that a
// table, a list or a code block stays in one piece where the cut runs through it.
import type { Element, ElementContent, Root, Text } from 'hast';
import { countNewlines } from '@/lib/document/lines';

interface Unloaded {
  /** The `[start, end)` offsets of the comments that Claude Code strips. */
  comments: readonly (readonly [number, number])[];
  /** The last line that Claude gets, if the text is cut. */
  lastLine?: number;
}

const element = (tagName: string, properties: Element['properties'], ...children: ElementContent[]): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});
const text = (value: string): Text => ({ type: 'text', value });
const isText = (node: ElementContent): node is Text => node.type !== 'element' && 'value' in node;

function withCommentsMarked(node: ElementContent, comments: Unloaded['comments']): ElementContent {
  const [from = 0, to = 0] = [node.position?.start.offset, node.position?.end.offset];
  const inside = comments.filter(([start, end]) => start < to && end > from);
  if (inside.length > 0 && node.type === 'element')
    return { ...node, children: node.children.map((child) => withCommentsMarked(child, inside)) };
  if (inside.length === 0 || !isText(node)) return node;
  const pieces: ElementContent[] = [];
  let at = 0;
  for (const [start, end] of inside) {
    const begin = Math.max(0, start - from);
    pieces.push(text(node.value.slice(at, begin)));
    at = end - from;
    pieces.push(element('span', { dataStripped: true }, text(node.value.slice(begin, at))));
  }
  return { ...element('p', {}, ...pieces, text(node.value.slice(at))), position: node.position };
}

/** The line across the page, in a wrapping that `parent` may hold. */
function cutLineIn({ tagName }: Element): Element {
  const line = element('span', { dataCutLine: true });
  if (tagName === 'ul' || tagName === 'ol') return element('li', { dataCutRow: true }, line);
  if (tagName === 'tbody' || tagName === 'table') {
    const row = element('tr', { dataCutRow: true }, element('td', { colSpan: 100 }, line));
    return tagName === 'table' ? element('tbody', {}, row) : row;
  }
  return line;
}

function asLost(node: ElementContent): ElementContent {
  if (node.type === 'element') return { ...node, properties: { ...node.properties, dataLost: true } };
  return isText(node) && node.value.trim() ? element('span', { dataLost: true }, node) : node;
}

/** A code block's text has no place of its own. It starts a line after the block does if that has a fence. */
function firstLineOf(node: Text, parent: Element): number | undefined {
  if (node.position || parent.tagName !== 'code' || !parent.position) return node.position?.start.line;
  const { start, end } = parent.position;
  return start.line + (end.line - start.line >= countNewlines(node.value) ? 1 : 0);
}

/** Draws the cut in the innermost element that it runs through, and marks all that follows. */
function drawCut(parent: Element, lastLine: number): void {
  const { children } = parent;
  const at = children.findIndex(({ position }) => (position?.end.line ?? 0) > lastLine);
  const index = parent.tagName === 'code' ? 0 : at;
  const node = children[index];
  if (!node) return void children.push(cutLineIn(parent));
  const first = (isText(node) ? firstLineOf(node, parent) : node.position?.start.line) ?? lastLine + 1;
  let across: ElementContent[] = [cutLineIn(parent), asLost(node)];
  if (first <= lastLine && node.type === 'element') {
    drawCut(node, lastLine);
    across = [node];
  } else if (first <= lastLine && isText(node)) {
    const [lines, kept] = [node.value.split('\n'), lastLine - first + 1];
    across = [text(lines.slice(0, kept).join('\n')), cutLineIn(parent), asLost(text(lines.slice(kept).join('\n')))];
  }
  parent.children = [...children.slice(0, index), ...across, ...children.slice(index + 1).map(asLost)];
}

/** A rehype plugin. */
export function markUnloaded({ comments, lastLine }: Unloaded) {
  return (root: Root): void => {
    const blocks = (root.children as ElementContent[]).map((node) => withCommentsMarked(node, comments));
    const page = element('div', {});
    page.children = blocks;
    if (lastLine !== undefined) drawCut(page, lastLine);
    root.children = page.children;
  };
}
