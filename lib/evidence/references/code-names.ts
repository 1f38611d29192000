// Declarations are told by the shape of their line, which most languages share, so that none needs a parser.
import { isBinary, type Vocabulary } from './vocabulary';
import { findWords } from './word-search';

/** Prose, logs, lock files and media keep dead names alive. */
const NO_CODE =
  /\.(?:mdx?|mdc|markdown|txt|rst|adoc|jsonl|ndjson|lock|svg|map|[ct]sv|log|patch|diff|snap|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|mp[34]|wav|zip|gz|wasm|dll|so)$|lock\.(?:json|yaml)$|(?:^|\/)(?:CHANGELOG|node_modules\/)/i;
/** Tests declare stand-ins for other people's names, and these folders hold other people's code. */
const NOT_OWN =
  /(?:^|\/)(?:vendor(?:ed)?|third[_-]?party|external|dist|__mocks__|fixtures?|\.yarn)\/|\.(?:min|bundle|d)\.[jt]s$/i;
/** These can use a name, but declare none. */
const DATA = /\.(?:json|ya?ml|xml|css|meta|asset|prefab|unity)$/i;
const COMMENT = /^\s*(?:\/\/|\/?\*|#\s|--\s|<!--)/;
const MAX_LINE_LENGTH = 500;

const KEYWORD =
  /(?:^|[\s(])(?:function\*?|class|interface|enum|struct|union|trait|protocol|record|object|module|namespace|type|typealias|def[pn]?|defmodule|defmacro|fn|func|fun|sub|proc|macro_rules!|#define|message|service|model)\s+(?:\([^()]*\)\s*|self\.|[\w.]+[.:])?$/;
const SQL = /\bcreate\s+(?:\w+\s+){0,2}(?:table|view|function|procedure|type)\s+(?:if not exists\s+)?["`\w]*\.?["`]?$/i;
const VARIABLE = /^(\s*)(?:(?:export|pub|declare|static|readonly)\s+)*(?:const|let|var|val|static)\s+$/;
const MEMBER = /^\s*(?:public|private|protected|internal|static)\s[^=(]*$/;
const TYPED =
  /^\s*(?!return|new|await|throw|else|yield|case|if|while|for|not|in|with|assert)(?:[\w<>[\],.:?*&]+\s+){0,5}[*&]?(?:\w+::)?$/;

function isDeclaration(line: string, name: string, at: number): boolean {
  const [before, after] = [line.slice(0, at), line.slice(at + name.length)];
  if (/^\s*(?:import|from|using|use)\b|\brequire\(|\bimport\(/.test(line)) return false;
  if (KEYWORD.test(before)) return !/^\s*,/.test(after) && !/["'`]/.test(before);
  if (SQL.test(before)) return true;
  // A type signature, as Haskell and its relatives write one.
  if (before === '' && /^ :: /.test(after)) return true;
  const isConstant = name === name.toUpperCase();
  // A variable inside a function is too small a thing for its name to be the project's.
  const variable = VARIABLE.exec(before);
  if (variable) return variable[1] === '' || isConstant || /=>|\bfunction\b/.test(after);
  if (MEMBER.test(before)) return /^\s*(?:[(<{=;:]|$)/.test(after);
  if (/^\s*(?::[^=]+)?(?:=|:=|<-)(?!=)/.test(after))
    return /^(?:export )?$/.test(before) || (isConstant && !before.trim());
  // A method or a function without a keyword: its parameters are followed by a body.
  return (
    TYPED.test(before) && /^\s*(?:<[^()]*>)?\([^"'`]*\)[^()=;]*\{(?:.*\})?\s*$/.test(after) && !after.includes('=>')
  );
}

function lineAround(text: string, at: number): { line: string; start: number } {
  const from = Math.max(0, at - MAX_LINE_LENGTH);
  const start = from + text.slice(from, at).lastIndexOf('\n') + 1;
  return { line: text.slice(start, start + 2 * MAX_LINE_LENGTH).split('\n', 1)[0] ?? '', start };
}

function declarationIn(text: string, name: string): { line: string; start: number; column: number } | undefined {
  for (const { index } of text.matchAll(new RegExp(String.raw`\b${name}\b`, 'g'))) {
    const { line, start } = lineAround(text, index);
    if (line.length < MAX_LINE_LENGTH && !COMMENT.test(line) && isDeclaration(line, name, index - start))
      return { line, start, column: index - start };
  }
  return undefined;
}

const BODY_LINES = 2;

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

/** Functions, types, constants and the like, in any language. */
export const CODE_NAMES: Vocabulary = {
  id: 'code',
  reads: (path) => !NO_CODE.test(path),
  owns: (path) => !NOT_OWN.test(path) && !DATA.test(path),

  usedIn(bytes, names) {
    const used = new Set<string>();
    if (isBinary(bytes)) return used;
    findWords(bytes, names, (name, at) => {
      if (used.has(name)) return;
      const before = bytes.toString('latin1', Math.max(0, at - MAX_LINE_LENGTH), at);
      if (!COMMENT.test(before.slice(before.lastIndexOf('\n') + 1))) used.add(name);
    });
    return used;
  },

  declares: (text, name) => declarationIn(text, name) !== undefined,

  renamed(before, after, name) {
    const old = declarationIn(before, name);
    if (!old) return undefined;
    const [opening, shape] = [old.line.slice(0, old.column), shapeAt(before, old.start, name)];
    const oldWords = new Set(before.match(/\w+/g));
    const names = new Set<string>();
    for (const { 0: line, index } of after.matchAll(/^.+/gm)) {
      const word = line.startsWith(opening) && /^\w+/.exec(line.slice(opening.length))?.[0];
      if (word && !oldWords.has(word) && shapeAt(after, index, word) === shape) names.add(word);
    }
    return names.size === 1 ? [...names][0] : undefined;
  },
};
