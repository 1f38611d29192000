// What GitHub renders beyond Markdown: alerts, and a few tags. Every piece keeps its place in the source, since the cut,
// the stripped comments and the mentions are marked by it afterwards.
import type { Element, ElementContent, Root } from 'hast';
import { countNewlines } from '@/lib/document/lines';

export const ALERTS = ['note', 'tip', 'important', 'warning', 'caution'] as const;

const ALERT = new RegExp(`^\\[!(${ALERTS.join('|')})\\][ \\t]*(?:\\r?\\n|$)`, 'i');
/** No attribute is taken, so none of these can fetch or run anything. A comment is matched only to be passed over. */
const TAG = /<!--[\s\S]*?(?:-->|$)|<(\/?)(details|summary|b|strong|i|em|code|kbd|sub|sup|br)(?: open)? ?\/?>/gi;
const MAX_DEPTH = 20;

type Written = Exclude<ElementContent, Element>;

/** The part of a text between two of its offsets. */
function partOf(node: Written, from: number, to = node.value.length): Written {
  const { start } = node.position ?? {};
  const at = (offset: number) => ({
    line: (start?.line ?? 1) + countNewlines(node.value, 0, offset),
    column: 1,
    offset: (start?.offset ?? 0) + offset,
  });
  return { ...node, value: node.value.slice(from, to), position: { start: at(from), end: at(to) } };
}

/** Makes an element of each pair of tags among `nodes`. A tag without its partner stays text, as a placeholder would. */
function withTagsPaired(nodes: readonly ElementContent[]): ElementContent[] {
  const done: ElementContent[] = [];
  const open: { name: string; at: number }[] = [];
  const add = (tag: Written, name: string, isClosing: boolean): void => {
    const partner = isClosing ? open.findLastIndex((each) => each.name === name) : -1;
    if (partner < 0 && name !== 'br') {
      if (!isClosing && open.length < MAX_DEPTH) open.push({ name, at: done.length });
      return void done.push(tag);
    }
    const [first = tag, ...children] = partner < 0 ? [] : done.splice(open.splice(partner)[0]?.at ?? 0);
    const position = first.position && tag.position && { start: first.position.start, end: tag.position.end };
    // Claude reads what is folded, so it starts open.
    done.push({
      type: 'element',
      tagName: name,
      properties: name === 'details' ? { open: true } : {},
      children,
      position,
    });
  };
  for (const node of nodes) {
    if (node.type === 'element' || node.type === 'text' || !('value' in node)) {
      done.push(node);
      continue;
    }
    let from = 0;
    for (const { 0: whole, 1: slash, 2: name, index } of node.value.matchAll(TAG)) {
      if (!name) continue;
      if (index > from) done.push(partOf(node, from, index));
      from = index + whole.length;
      add(partOf(node, index, from), name.toLowerCase(), slash === '/');
    }
    if (from < node.value.length) done.push(from === 0 ? node : partOf(node, from));
  }
  return done;
}

/** Takes the mark off a quote that starts with one, as in `> [!NOTE]`. */
function markAlert(quote: Element): void {
  const paragraph = quote.children.find((node) => node.type === 'element');
  const first = paragraph?.tagName === 'p' ? paragraph.children[0] : undefined;
  const mark = first?.type === 'text' && ALERT.exec(first.value);
  if (!paragraph || !mark) return;
  quote.properties.dataAlert = mark[1]?.toLowerCase();
  const rest = [partOf(first, mark[0].length), ...paragraph.children.slice(1)];
  const start = rest.findIndex((node) =>
    node.type === 'element' ? node.tagName !== 'br' : 'value' in node && node.value.trim(),
  );
  if (start < 0) quote.children = quote.children.filter((node) => node !== paragraph);
  else paragraph.children = rest.slice(start);
}

function render(parent: Root | Element): void {
  for (const child of parent.children) if (child.type === 'element') render(child);
  if (parent.type === 'element' && parent.tagName === 'blockquote') markAlert(parent);
  parent.children = withTagsPaired(parent.children as ElementContent[]);
}

/** A rehype plugin. */
export const renderGitHubMarkup = () => render;
