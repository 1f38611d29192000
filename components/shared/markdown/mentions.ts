import type { Element, ElementContent, Root } from 'hast';
import type { ClaimState as Mention } from '@/lib/audit/references/claim-states';
import { escapeRegExp } from '@/lib/base/escape';

export type { Mention };

/** A text in pieces: plain ones, and mentions. A part of a longer word or path is no mention. */
export function splitAtMentions(text: string, mentions: readonly Mention[]): (string | Mention)[] {
  if (mentions.length === 0) return [text];
  const byText = new Map(mentions.map((mention) => [mention.text, mention]));
  const longestFirst = [...byText.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  return text
    .split(new RegExp(`(?<![A-Za-z\\d/-]_*|\\d[.,])(${longestFirst.join('|')})(?!_*[A-Za-z\\d/-]|[.,]\\d)`))
    .map((piece, at) => (at % 2 === 1 ? (byText.get(piece) ?? piece) : piece));
}

const markOf = (properties: Element['properties']): Element => ({
  type: 'element',
  tagName: 'mark',
  properties,
  children: [],
});

const hasMark = (node: ElementContent): boolean =>
  node.type === 'element' && (node.tagName === 'mark' || node.children.some(hasMark));

/** The target of a link is not shown, so the link's words get its sign. */
function withTargetMarked(link: Element, mention: number): Element {
  const [first, ...rest] = link.children;
  return first?.type === 'text'
    ? { ...link, children: [markOf({ dataAt: mention, dataLabel: first.value }), ...rest] }
    : { ...link, children: [markOf({ dataAt: mention, dataLabel: '' }), ...link.children] };
}

/**
 * A rehype plugin. It puts a `mark` element in the place of each mention, with its position in `mentions`. Their lines
 * count from the start of the rendered text.
 */
export function markMentions(mentions: readonly Mention[]) {
  const marked = (node: ElementContent, around: Element['position']): ElementContent[] => {
    const place = node.position ?? around;
    const isInside = ({ line }: Mention): boolean => !!place && line >= place.start.line && line <= place.end.line;
    if (node.type === 'element') {
      const element = { ...node, children: node.children.flatMap((child) => marked(child, place)) };
      if (node.tagName !== 'a' || hasMark(element)) return [element];
      const [href] = String(node.properties.href).split('#');
      const target = mentions.findIndex((each) => isInside(each) && encodeURI(each.text) === href);
      return [target < 0 ? element : withTargetMarked(element, target)];
    }
    if (node.type !== 'text') return [node];
    const inside = mentions.filter(isInside);
    // A number is outdated on its own line only, and a paragraph may have it on others too.
    const lines = node.value.split(/(?<=\n)/);
    const { start, end } = node.position ?? {};
    const pieces =
      start && end?.line === start.line + node.value.split('\n').length - 1
        ? lines.flatMap((text, at) =>
            splitAtMentions(
              text,
              inside.filter(({ line }) => line === start.line + at),
            ),
          )
        : splitAtMentions(node.value, inside);
    return pieces.map((piece) =>
      typeof piece === 'string' ? { type: 'text', value: piece } : markOf({ dataAt: mentions.indexOf(piece) }),
    );
  };
  return (root: Root): void => {
    root.children = (root.children as ElementContent[]).flatMap((node) => marked(node, undefined));
  };
}
