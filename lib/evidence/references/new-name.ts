// What a commit called a name afterwards, from a file's text before and after it.
import type { Declaration } from './declarations';

const BODY_LINES = 2;
const MAX_LINES = 30;

/** The first lines from `start` on, with the declared name left out. */
function shapeAt(text: string, start: number, name: string): string {
  const lines = text.slice(start, start + 2000).split(/\n\s*/);
  const isWhole = /[;}]\s*$/.test(lines[0] ?? '') || /=\s*[^\s([{].*[^\s([{>,]\s*$/.test(lines[0] ?? '');
  return lines
    .slice(0, isWhole ? 1 : 1 + BODY_LINES)
    .join('\n')
    .replaceAll(name, '')
    .trim();
}

/** The one new name whose declaration starts just as the old one did. */
export function withSameShape(before: string, after: string, name: string, old: Declaration): string | undefined {
  const [opening, shape] = [old.line.slice(0, old.column), shapeAt(before, old.start, name)];
  const oldWords = new Set(before.match(/\w+/g));
  const names = new Set<string>();
  for (const { 0: line, index } of after.matchAll(/^.+/gm)) {
    const word = line.startsWith(opening) && /^\w+/.exec(line.slice(opening.length))?.[0];
    if (word && !oldWords.has(word) && shapeAt(after, index, word) === shape) names.add(word);
  }
  return names.size === 1 ? [...names][0] : undefined;
}

const partsOf = (name: string): string[] =>
  name.match(/[A-Z]+(?![a-z])|[A-Za-z][a-z\d]*/g)?.map((part) => part.toLowerCase()) ?? [];

/** Whether two names have at least a share of the longer one's parts in common. */
export function areAlike(a: string, b: string, share = 1 / 2): boolean {
  const [first, second] = [partsOf(a), partsOf(b)];
  return first.filter((part) => second.includes(part)).length >= share * Math.max(first.length, second.length);
}

const linesOf = (text: string): Set<string> => new Set(text.split('\n').map((line) => line.trim()));

/** The new name that took the old one's place in lines that are otherwise the same: in three, or in fewer if it is alike. */
export function inSamePlaces(before: string, after: string, name: string): string | undefined {
  const old = linesOf(before);
  const added = [...linesOf(after)].filter((line) => !old.has(line));
  const form = /^\w+$/.test(name) ? /^\w+$/ : /[.:]/.test(name) ? /^[\w-]*(?:[.:]+[\w-]+)+$/ : /^[\w@/-]+$/;
  const votes = new Map<string, number>();
  for (const line of [...old].filter((each) => each.includes(name)).slice(0, MAX_LINES)) {
    const [head = '', ...rest] = line.split(name);
    for (const next of added) {
      const length = name.length + (next.length - line.length) / rest.length;
      const word = next.startsWith(head) ? next.slice(head.length, head.length + length) : '';
      if (form.test(word) && [head, ...rest].join(word) === next) votes.set(word, (votes.get(word) ?? 0) + 1);
    }
  }
  const likely = [...votes]
    .filter(([word, count]) => (count > 2 || areAlike(word, name, count > 1 ? 1 / 3 : 1 / 2)) && !before.includes(word))
    .sort((a, b) => b[1] - a[1]);
  return likely[0]?.[1] === likely[1]?.[1] ? undefined : likely[0]?.[0];
}
