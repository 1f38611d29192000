import { type Content, perContent } from '../../base/content';
import { matchesOf } from '../../base/matches';
import { codeSpansIn, type Span } from '../code';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { signOf } from '../signs';
import { MAX_CLAIMS_A_FILE, statementsIn } from '../statements';
import { type Command, commandsIn } from './commands';
import { pathPlaces } from './paths';

/** A place where a line may name a file or folder, a script, or something in the code. */
export interface Mention {
  kind: 'path' | 'script' | 'name';
  written: string;
  line: number;
  /** The offsets of `written` in the file. */
  start: number;
  end: number;
  command?: Omit<Command, 'place'>;
}

const MAX_LINE_LENGTH = 4000;

/** It looks for the rare character first, and then at its neighbours, which is several times quicker. */
const SIGN = signOf(
  /[`/.(A-Z_](?<=[`/]|\w\.(?=[a-z])|\((?=\))|[a-z][A-Z_])/,
  /(?:npm|yarn|bun|make|just|composer|deno) /,
);
const IDENTIFIER = /(?<![\w/\\$-])[A-Za-z_]\w{3,79}(?![\w/*{<-])/g;
const HAS_PARTS = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/;

/** In prose, only what no ordinary word looks like is a name. */
function namePlaces(text: string, code: readonly Span[]): Span[] {
  const places: Span[] = [];
  for (const { 0: word, index } of matchesOf(IDENTIFIER, text)) {
    const end = index + word.length;
    const hasParts = HAS_PARTS.test(word);
    if (!hasParts && text[end] !== '(' && text[end] !== '`') continue;
    const span = code.find(([from, to]) => from <= index && index < to);
    const isName = span
      ? hasParts || text[end] === '(' || (span[0] === index && /^[A-Z][a-z]/.test(word))
      : text.startsWith('()', end) || (hasParts && /^[a-z]{2,}[A-Z]/.test(word));
    if (isName && !word.endsWith('_')) places.push([index, end]);
  }
  return places;
}

function mentionsIn(whole: string, fenced: boolean): { kind: Mention['kind']; place: Span; command?: Command }[] {
  const text = whole.replace(/~~[^~]*~~|\[\[[^[\]]*\]\](?!\/)/g, (skipped) => ' '.repeat(skipped.length));
  const code: Span[] = fenced
    ? [[0, text.length]]
    : codeSpansIn(text).map(([start, end]) => {
        const ticks = /^`+/.exec(text.slice(start, end))?.[0].length ?? 1;
        return [start + ticks, end - ticks];
      });
  const commands = commandsIn(text, code);
  const paths = pathPlaces(text, code);
  // `cart.total` could be a file, and is far more often a field.
  const files = paths.filter((place) => /\/|\.[a-z]{1,4}$/.test(text.slice(...place)));
  const taken = [...files, ...commands.map(({ place }) => place)];
  // Names in a code block belong to its example.
  const names = fenced
    ? []
    : namePlaces(text, code).filter(([at]) => !taken.some(([start, end]) => start <= at && at < end));
  return [
    ...paths.map((place) => ({ kind: 'path' as const, place })),
    ...commands.map((command) => ({ kind: 'script' as const, place: command.place, command })),
    ...names.map((place) => ({ kind: 'name' as const, place })),
  ].sort((a, b) => a.place[0] - b.place[0]);
}

/** Everything in a file that could name a part of a repository, in order. Only the repository can tell which does. */
export const mentionsOf = perContent((content: Content): Mention[] => {
  const document = documentOf(content);
  const masked = maskedTextOf(content);
  const mentions: Mention[] = [];
  for (const { line, fenced } of statementsIn(document, SIGN, { shown: masked, withDescription: true })) {
    if (mentions.length >= MAX_CLAIMS_A_FILE) break;
    const { start = 0, text: source = '' } = document.lines[line - 1] ?? {};
    const whole = masked.slice(start, start + source.length);
    // A word that the limit cuts in two would look like another.
    const text = whole.length > MAX_LINE_LENGTH ? whole.slice(0, whole.lastIndexOf(' ', MAX_LINE_LENGTH) + 1) : whole;
    for (const { kind, place, command } of mentionsIn(text, fenced)) {
      mentions.push({
        kind,
        written: text.slice(...place),
        line,
        start: start + place[0],
        end: start + place[1],
        command,
      });
    }
  }
  return mentions;
});
