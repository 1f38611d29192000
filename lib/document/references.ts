import { lineCounter } from './lines';

/** A place where a note names another file. Only a `link` can be dead: the other styles often mean something else. */
export interface Reference {
  style: 'link' | 'wikilink' | 'code' | 'bare';
  /** The file's path or name, decoded and without a fragment. */
  target: string;
  line: number;
  /** Offsets of the target as written, for rewriting it in place. */
  start: number;
  end: number;
}

const LINK =
  /\]\([ \t]{0,8}(?:<([^<>\n]{1,1000})>|((?:[^\s()<>]|\([^\s()]{0,200}\)){1,1000}))(?:[ \t]{1,8}["'][^\n)]{0,300})?[ \t]{0,8}\)/dg;
const SPACED_LINK = /\]\(([^\n()<>]{1,300}\.md)(?:#[^\n()]{0,200})?\)/dgi;
const DEFINITION =
  /^ {0,3}\[[^\]\n^][^\]\n]{0,300}\]:[ \t]{0,8}(?:<([^<>\n]{1,1000})>|(\S{1,1000}\.md(?:#\S{0,200})?))(?=\s|$)/dgim;
const WIKILINK = /\[\[([^[\]\n|#]{1,300})(?:[|#][^[\]\n]{0,300})?\]\]/dg;
const CODE = /`([^`\n]{1,300}\.md)`/dgi;
const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_./~-]/u;

function decoded(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

/** A test for whether an offset lies in a fenced block or a code span, where link syntax is only an example. */
function codeTest(text: string): (offset: number) => boolean {
  if (!text.includes('`') && !text.includes('~~~')) return () => false;
  const inCode = new Uint8Array(text.length);
  let fence: { mark: string; start: number } | undefined;
  for (const { 0: whole, 1: mark, index } of text.matchAll(/^[ \t]{0,12}(`{3,}(?!.*`)|~{3,})|`[^`\n]{1,1000}`/gm)) {
    if (!mark) inCode.fill(1, index, index + whole.length);
    else if (!fence) fence = { mark, start: index };
    else if (mark.startsWith(fence.mark)) {
      inCode.fill(1, fence.start, index);
      fence = undefined;
    }
  }
  if (fence) inCode.fill(1, fence.start);
  return (offset) => inCode[offset] === 1;
}

/** Finds Markdown links, `[[wikilinks]]`, backticked names and bare names of `.md` files, in order. */
export function findReferences(text: string): Reference[] {
  const found = new Map<number, Omit<Reference, 'line'>>();
  const add = (style: Reference['style'], target: string, start: number, end: number): void => {
    if (target && !found.has(end)) found.set(end, { style, target, start, end });
  };
  const scan = (pattern: RegExp, take: (written: string, start: number) => void): void => {
    for (const match of text.matchAll(pattern)) {
      const group = match[1] === undefined ? 2 : 1;
      take(match[group] ?? '', match.indices?.[group]?.[0] ?? 0);
    }
  };

  if (text.includes('](') || text.includes(']:')) {
    const isCode = codeTest(text);
    for (const pattern of [LINK, SPACED_LINK, DEFINITION]) {
      scan(pattern, (written, start) => {
        const path = written.split('#', 1)[0] ?? '';
        if (/^(?:[a-z][a-z0-9+.-]+:|\/\/)/i.test(path)) return;
        add(isCode(start) ? 'code' : 'link', decoded(path), start, start + path.length);
      });
    }
  }
  if (text.includes('[[')) scan(WIKILINK, (name, start) => add('wikilink', name.trim(), start, start + name.length));
  if (/\.md/i.test(text)) {
    scan(CODE, (name, start) => {
      // A command such as `cat a.md` names the file in its last word, which the scan for bare names finds.
      if (name.includes(' ')) found.set(-start, { style: 'code', target: name, start, end: start + name.length });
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
  return [...found.values()].sort((a, b) => a.start - b.start).map((each) => ({ ...each, line: lineAt(each.start) }));
}

/** Writes the wikilinks to `targets` as Markdown links, so that they can be rendered. Code stays as it is. */
export function wikilinksAsLinks(text: string, targets: ReadonlySet<string>): string {
  const isCode = codeTest(text);
  return text.replace(WIKILINK, (whole, name: string, at: number) => {
    if (isCode(at) || !targets.has(name.trim())) return whole;
    const label = /\|(.*)\]\]$/s.exec(whole)?.[1] ?? name;
    return `[${label}](${encodeURIComponent(name.trim().toWellFormed())})`;
  });
}
