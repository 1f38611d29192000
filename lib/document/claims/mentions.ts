import { type Content, perContent } from '../../base/content';
import { blank, codeSpansIn, isWithin, type Span } from '../code';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { type Sign, signOf } from '../signs';
import { statementsIn } from '../statements';
import { type Command, commandsIn, isArgument } from './commands';
import { listingsOf } from './listings';
import { type Spotted, spotNames, toolSpans } from './names';
import { hasExtension, spotPaths, withoutUrls } from './paths';

/** A place where a line may name a file or folder, a script, something in the code, or a library in plain words. */
export interface Mention extends Pick<Spotted, 'isGuess'> {
  kind: 'path' | 'script' | 'name' | 'tool';
  written: string;
  line: number;
  /** The offsets of `written` in the file. */
  start: number;
  end: number;
  command?: Omit<Command, 'place'>;
  /** The folders that a tree draws it in, each with its slash. */
  within?: string;
  /** For a path that must be right from its start: a link's target, a command's argument or a line of a tree. */
  isExact?: true;
}

type Found = Spotted & Pick<Mention, 'kind' | 'command' | 'isExact'>;

/** Each word of a line is held against the others, which is quadratic. */
const MAX_LINE_LENGTH = 4000;

/** It looks for the rare character first, and then at its neighbours, which is several times quicker. */
const SIGN = signOf(
  /[`/.(A-Z_](?<=[`/]|\w\.(?=[a-z])|\((?=\))|[a-z][A-Z_]|[A-Z]_)/,
  /(?:npm|yarn|bun|make|just|composer|deno|cd) | --[a-z]/,
);
const TOOL_SIGN = signOf(/[A-Z`(,:+|-]|from ['"]/);

function foundIn(text: string, fenced: boolean): Found[] {
  const code: Span[] = fenced
    ? [[0, text.length]]
    : codeSpansIn(text).map(([start, end]) => {
        const ticks = /^`+/.exec(text.slice(start, end))?.[0].length ?? 1;
        return [start + ticks, end - ticks];
      });
  const commands = commandsIn(text, code);
  const paths = spotPaths(text, code);
  // `cart.total` could be a file and is far more often a field, and `/orders` is as often a route.
  const files = paths.filter(({ place, isGuess }) => {
    const word = text.slice(...place);
    return !isGuess && (hasExtension(word) || /^[^/]+\//.test(word));
  });
  const taken = [...files, ...commands].map(({ place }) => place);
  const names = spotNames(text, code, fenced).filter(({ place: [at] }) => text[at] === '.' || !isWithin(taken, at));
  const isExact = ([start]: Span): true | undefined =>
    text.startsWith('](', start - 2) || text.startsWith('./', start) || isArgument(text, start, code) || undefined;
  return [
    ...paths.map((each): Found => ({ kind: 'path', ...each, isExact: isExact(each.place) })),
    ...commands.map(({ place, ...command }): Found => ({ kind: 'script', place, command })),
    ...names.map((each): Found => ({ kind: 'name', ...each })),
  ];
}

function mentionsBy(content: Content, sign: Sign, find: (text: string, fenced: boolean) => Found[]): Mention[] {
  const document = documentOf(content);
  const masked = maskedTextOf(content);
  const mentions: Mention[] = [];
  for (const { line, fenced } of statementsIn(document, sign, { shown: masked, withDescription: true })) {
    const { start = 0, text: source = '' } = document.lines[line - 1] ?? {};
    const whole = masked.slice(start, start + source.length);
    // A word that the limit cuts in two would look like another.
    const kept = whole.length > MAX_LINE_LENGTH ? whole.slice(0, whole.lastIndexOf(' ', MAX_LINE_LENGTH) + 1) : whole;
    const text = withoutUrls(kept).replace(/~~[^~]*~~|\[\[[^[\]]*\]\](?!\/)/g, blank);
    for (const { place, ...found } of find(text, fenced))
      mentions.push({ written: text.slice(...place), line, start: start + place[0], end: start + place[1], ...found });
  }
  return mentions;
}

/** The lines of trees, and those of lists that stand under a folder. */
function listedIn(content: Content): Mention[] {
  return listingsOf(content).flatMap(({ block, entries }) =>
    entries.flatMap(({ within, ...entry }): Mention | [] => {
      if (!block && !within) return [];
      const end = entry.start + entry.written.length;
      return { kind: 'path', ...entry, end, within: within || undefined, isExact: block && true, isGuess: true };
    }),
  );
}

/** Everything in a file that could name a part of a repository, in order. Only the repository can tell which does. */
export const mentionsOf = perContent((content: Content): Mention[] => {
  const listed = new Map(listedIn(content).map((each) => [each.line, each]));
  const others = mentionsBy(content, SIGN, foundIn).filter(({ line, start, end }) => {
    const entry = listed.get(line);
    return !entry || start >= entry.end || end <= entry.start;
  });
  return [...others, ...listed.values()].sort((a, b) => a.start - b.start);
});

export const mentionCountOf = perContent((content) => mentionsOf(content).length);

/** The words that could be a library or a tool. Every sentence has some, so only instructions are read for them. */
export const toolsOf = perContent((content: Content): Mention[] =>
  mentionsBy(content, TOOL_SIGN, (text) => toolSpans(text).map((place) => ({ kind: 'tool', place, isGuess: true }))),
);
