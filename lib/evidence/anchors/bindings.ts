// The keys that a file gives a value. They are told by the shape of their line, which most languages share.
import { matchesOf } from '../../base/matches';
import { linesWith, type Reading } from './anchor';
import type { Snapshot } from './snapshots';

export interface Binding extends Reading {
  /** Such as `port` and `PORT` in `port = env.PORT ?? 80`. */
  keys: string[];
}

const MAX_LINE_LENGTH = 400;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!define)|--\s|<!--|;)/;

const NUMBER = String.raw`\d[\d_]*(?:\.\d+)?`;
/** A number or a product of numbers, a word in quotes, or a bare word that ends its line. */
const LITERAL = new RegExp(
  String.raw`(?<![\w.])(?<number>${NUMBER}(?: ?\* ?${NUMBER})*)(?:[fFLu]|m?s|px|m|h|[KMG]i?B?)?(?![\w.])|(?<=["'\`])(?<quoted>[a-z\d][\w./@-]{1,80})(?=["'\`](?!\]? ?[:=,]? ?["'\d]|\]? ?[:=]))|\b(?<flag>true|false)\b|(?<=^[ -]*[\w.-]+(?:: |=))(?<bare>[a-z][\w./@-]{1,80})$`,
  'gi',
);
/** What stands directly before a value that is given, and not compared or added. */
const BINDER =
  /(?:(?<![=!<>+*/-])=|:-?|\?\?|\|\||\bor|["'],|[=:][^=:]*\w\(|\blisten\(|^\s*(?:#define \w+|ENV \w+|EXPOSE|listen)|--port)\s*["'`]?$/;
/** Where the next pair on a line starts. */
const NEXT_PAIR = /[;{](?<!\$\{)|,\s*(?=["']?(?!default)[\w-]+["']?\s*[:=])/;
const KEY =
  /[A-Za-z_][\w-]*(?=["'`]?[\])]?\s*(?:[=:,]|\?\?|\|\||or\b))|(?<=#define |ENV |--)\w+|\b(?:EXPOSE|listen)\b/g;

/** A port that no key names: after `-p`, or the outer one of a container's pair. The inner one tells the pairs apart. */
const BARE_PORT = /(?:\s-p |^\s*- ["']?(?=[\d.]+:\d))(?:[\d.]{7,15}:)?(\d{4,5})(?::(\d{2,5}))?(?![\d:.-])/;

const productOf = (text: string): number =>
  text.split('*').reduce((product, factor) => product * Number(factor.replaceAll('_', '')), 1);

function bindingsOn(code: string): Pick<Binding, 'keys' | 'value'>[] {
  if (code.length > MAX_LINE_LENGTH || COMMENT.test(code)) return [];
  const [, port, inner] = BARE_PORT.exec(code) ?? [];
  let from = 0;
  const keyed = matchesOf(LITERAL, code.replace(/\s(?:\/\/|#) .*/, '').trimEnd()).flatMap(
    ({ 0: whole, index, groups }) => {
      const lead = code.slice(from, index).split(NEXT_PAIR).at(-1) ?? '';
      const keys = BINDER.test(lead) ? lead.match(KEY) : null;
      const { number, quoted, flag, bare } = groups ?? {};
      if (number) from = index + whole.length;
      return keys ? { keys, value: number ? String(productOf(number)) : (quoted ?? flag ?? bare ?? '') } : [];
    },
  );
  return port ? [...keyed, { keys: inner ? ['port', inner] : ['port'], value: port }] : keyed;
}

/** The bindings on those lines of some files in which the global pattern `sign` matches. */
export async function readBindings(snapshot: Snapshot, paths: readonly string[], sign: RegExp): Promise<Binding[]> {
  const inFile = async (path: string): Promise<Binding[]> =>
    (await linesWith(snapshot, path, sign)).flatMap(({ line, code }) =>
      bindingsOn(code).map((each) => ({ ...each, path, id: each.keys.join(' '), line, code })),
    );
  return (await Promise.all(paths.map(inFile))).flat();
}
