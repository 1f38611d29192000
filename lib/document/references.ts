import { percentDecoded } from '../base/escape';
import { matchesOf } from '../base/matches';
import type { Span } from './code';
import { lineCounter, withLineFeeds } from './lines';

/** A place where a note names another file. Only a `link` can be dead: the other styles often mean something else. */
export interface Reference {
  style: 'link' | 'wikilink' | 'code' | 'bare';
  /** The file's path or name, decoded and without a fragment. */
  target: string;
  line: number;
  /** Offsets of the target as written, for rewriting it in place. */
  start: number;
  end: number;
  /** For a link or wikilink: all of its markup, and the words that it shows if it has any. */
  markup?: Span;
  label?: Span;
  /** Set on a name that no word stands before on its line, as in an index's entry. */
  isFirst?: boolean;
}

type Markup = Pick<Reference, 'markup' | 'label'>;

const LINK =
  /\]\([ \t]{0,8}(?:<([^<>\n]{1,1000})>|((?:[^\s()<>]|\([^\s()]{0,200}\)){1,1000}))(?:[ \t]{1,8}["'][^\n)]{0,300})?[ \t]{0,8}\)/dg;
const SPACED_LINK = /\]\(([^\n()<>]{1,300}\.md)(?:#[^\n()]{0,200})?\)/dgi;
const DEFINITION =
  /^ {0,3}\[[^\]\n^][^\]\n]{0,300}\]:[ \t]{0,8}(?:<([^<>\n]{1,1000})>|(\S{1,1000}\.md(?:#\S{0,200})?))(?=\s|$)/dgim;
const WIKILINK = /\[\[([^[\]\n|#]{1,300})(?:[|#][^[\]\n]{0,300})?\]\]/dg;
const CODE = /`([^`\n]{1,300}\.md)`/dgi;
const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_./~-]/u;
const NO_WORD_BEFORE = /\n\P{L}*$/u;
const MAX_LEAD = 20;
const MAX_LABEL_LENGTH = 1000;

/** The offset of the bracket that opens the label which ends at `close`. A label can hold brackets in pairs. */
function labelOpening(text: string, close: number): number | undefined {
  let depth = 0;
  for (let at = close - 1; at >= Math.max(0, close - MAX_LABEL_LENGTH) && text[at] !== '\n'; at--) {
    if (text[at - 1] === '\\') continue;
    if (text[at] === ']') depth += 1;
    else if (text[at] === '[' && depth-- === 0) return at;
  }
  return undefined;
}

/** `match` starts at the `](` of an inline link, or at the start of a link definition's line. */
function linkMarkup(text: string, [start, end]: Span): Markup {
  if (text[start] !== ']')
    return { markup: [start, end], label: [text.indexOf('[', start) + 1, text.indexOf(']', start)] };
  const opening = labelOpening(text, start);
  if (opening === undefined) return {};
  return { markup: [text[opening - 1] === '!' ? opening - 1 : opening, end], label: [opening + 1, start] };
}

function wikilinkMarkup(text: string, [start, end]: Span): Markup {
  const bar = text.slice(start, end).indexOf('|');
  return { markup: [start, end], label: bar < 0 ? undefined : [start + bar + 1, end - 2] };
}

/** Finds Markdown links, `[[wikilinks]]`, backticked names and bare names of `.md` files, in order. A link in code is only an example. */
export function readReferences(source: string, isCode: (offset: number) => boolean): Reference[] {
  const text = withLineFeeds(source);
  const found = new Map<number, Reference>();
  const add = (style: Reference['style'], target: string, start: number, end: number, parts: Markup = {}): void => {
    if (target && !found.has(end))
      found.set(end, { style, target, line: 0, start, end, markup: parts.markup, label: parts.label });
  };
  const scan = (pattern: RegExp, take: (written: string, start: number, match: Span) => void): void => {
    for (const match of matchesOf(pattern, text)) {
      const group = match[1] === undefined ? 2 : 1;
      take(match[group] ?? '', match.indices?.[group]?.[0] ?? 0, [match.index, match.index + match[0].length]);
    }
  };

  if (text.includes('](') || text.includes(']:')) {
    for (const pattern of [LINK, SPACED_LINK, DEFINITION]) {
      scan(pattern, (written, start, match) => {
        const path = written.split('#', 1)[0] ?? '';
        if (/^(?:[a-z][a-z0-9+.-]+:|\/\/)/i.test(path)) return;
        add(isCode(start) ? 'code' : 'link', percentDecoded(path), start, start + path.length, linkMarkup(text, match));
      });
    }
  }
  if (text.includes('[['))
    scan(WIKILINK, (name, start, match) =>
      add('wikilink', name.trim(), start, start + name.length, wikilinkMarkup(text, match)),
    );
  if (/\.md/i.test(text)) {
    scan(CODE, (name, start) => {
      // A command such as `cat a.md` names the file in its last word, which the scan for bare names finds.
      if (name.includes(' '))
        found.set(-start, { style: 'code', target: name, line: 0, start, end: start + name.length });
      else add('code', name, start, start + name.length);
    });
    for (const { index } of text.matchAll(/\.md(?![A-Za-z0-9_-]|\.[A-Za-z0-9])/gi)) {
      let start = index;
      while (start > 0 && index - start < 300 && NAME_CHARACTER.test(text.charAt(start - 1))) start -= 1;
      const isLabel = text.startsWith('](', index + 3);
      if (start < index && !isLabel && !text.startsWith('//', start))
        add('bare', text.slice(start, index + 3), start, index + 3);
    }
  }
  const lineAt = lineCounter(text);
  const references = [...found.values()].sort((a, b) => a.start - b.start);
  for (const reference of references) {
    const { start, markup } = reference;
    reference.line = lineAt(start);
    if (markup) continue;
    const lead = (start > MAX_LEAD ? '' : '\n') + text.slice(Math.max(0, start - MAX_LEAD), start);
    if (NO_WORD_BEFORE.test(lead)) reference.isFirst = true;
  }
  return references;
}
