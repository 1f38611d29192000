import type { Element, ElementContent, Root } from 'hast';
import type { MentionState as Mention } from '@/lib/audit/references/mention-states';
import { escapeRegExp } from '@/lib/base/escape';

export type { Mention };

/** A text in pieces: plain ones, and mentions. A part of a longer word or path is no mention. */
export function splitAtMentions(text: string, mentions: readonly Mention[]): (string | Mention)[] {
  if (mentions.length === 0) return [text];
  const byText = new Map(mentions.map((mention) => [mention.text, mention]));
  const longestFirst = [...byText.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  return text
    .split(new RegExp(`(?<![\\w/-])(${longestFirst.join('|')})(?![\\w/-])`))
    .map((piece, at) => (at % 2 === 1 ? (byText.get(piece) ?? piece) : piece));
}

/**
 * A rehype plugin. It puts a `mark` element in the place of each mention, with its position in `mentions`. Their lines
 * count from the start of the rendered text.
 */
export function markMentions(mentions: readonly Mention[]) {
  const marked = (node: ElementContent, around: Element['position']): ElementContent[] => {
    const place = node.position ?? around;
    if (node.type === 'element') return [{ ...node, children: node.children.flatMap((child) => marked(child, place)) }];
    if (node.type !== 'text' || !place) return [node];
    const inside = mentions.filter(({ line }) => line >= place.start.line && line <= place.end.line);
    return splitAtMentions(node.value, inside).map((piece) =>
      typeof piece === 'string'
        ? { type: 'text', value: piece }
        : { type: 'element', tagName: 'mark', properties: { dataAt: mentions.indexOf(piece) }, children: [] },
    );
  };
  return (root: Root): void => {
    root.children = (root.children as ElementContent[]).flatMap((node) => marked(node, undefined));
  };
}
