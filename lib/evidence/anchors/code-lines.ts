// `file:line`. The anchor is the line of code that stood there, if it has a name that the memory's line has too.
import { type Anchor, linesWith, type Reading, type Subject } from './anchor';

/** A line that has moved less than this is still in sight of whoever opens the file there. */
const MIN_DISTANCE = 15;
/** A line number mostly points at a declaration, or just above or below it. */
const NEARBY = 2;

const NAME = /(?<![\w/.-])\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*(?![\w/-]|\.[a-z]{1,4}\b)|(?<=[`.])\w{4,}(?=[`(])/g;

export function codeLineAnchors({ value, files: [path] }: Subject): Anchor[] {
  const { kind, written, before, after, paths } = value;
  const own = paths[0]?.written ?? '';
  if (kind !== 'place' || !path || !path.endsWith(own.split('/').at(-1) ?? '')) return [];
  const names = `${before.replace(own, ' ')} ${after}`.match(NAME) ?? [];
  if (names.length === 0) return [];
  const [first = 0, last = first] = (written.match(/\d+/g) ?? []).map(Number);
  const hasName = new RegExp(String.raw`\b(?:${names.join('|')})\b`, 'g');
  const shiftOf = (now: Reading, was?: Reading): number => Number(now.value) - Number(was?.value);
  return [
    {
      kind: 'place',
      key: own,
      isGuess: true,
      read: async (snapshot) =>
        (await linesWith(snapshot, path, hasName)).map(({ line, code }) => {
          // A declaration stays the same one when its parameters change.
          const id = code.trim().replace(/(?<=\w{3} \w+)\(.*/, '');
          return { path, id, value: String(line), line, code };
        }),
      agrees: ({ line = 0 }) => line >= first - NEARBY && line <= last + NEARBY,
      matters: (now, was) => Math.abs(shiftOf(now, was)) >= MIN_DISTANCE,
      spell: (now, was) => written.replace(/\d+/g, (number) => String(Number(number) + shiftOf(now, was))),
    },
  ];
}
