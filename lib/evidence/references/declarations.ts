// Declarations are told by the shape of their line, which most languages share, so that none needs a parser.
import { declaresPackage, MANIFEST } from './packages';
import { type Declared, type Firmness, rankOf } from './vocabulary';
import { isWholeBetween } from './word-search';

export const MAX_LINE_LENGTH = 500;
const COMMENT = /^\s*(?:\/\/|\/?\*|#\s|--\s|<!--)/;

/** These hold keys, and no other declaration. */
const DATA = /\.(?:json[c5]?|ya?ml|toml|ini|properties)$/i;
/** Other JSON is mostly records and reports, whose keys are no names of the project's. */
const RECORDS = /^(?!.*(?:config|settings|package|composer|manifest|schema|locale|i18n|messages)).*\/.*\.json$/i;
const DECLARES_NOTHING = /\.(?:xml|css|meta|asset|prefab|unity)$/i;

export const holdsOnlyKeys = (path: string): boolean => DATA.test(path);
export const declaresNothing = (path: string): boolean =>
  (DECLARES_NOTHING.test(path) || RECORDS.test(path)) && !MANIFEST.test(path);

const KEYWORD =
  /(?:^|[\s(])(?:function\*?|class|interface|enum|struct|union|trait|protocol|record|object|module|namespace|type|typealias|def[pn]?|defmodule|defmacro|fn|func|fun|sub|proc|macro_rules!|#define|message|service|model)\s+(?:\([^()]*\)\s*|self\.|[\w.]+[.:])?$/;
const SQL = /\bcreate\s+(?:\w+\s+){0,2}(?:table|view|function|procedure|type)\s+(?:if not exists\s+)?["`\w]*\.?["`]?$/i;
const VARIABLE = /^(\s*)(?:(?:export|pub|declare|static|readonly)\s+)*(?:const|let|var|val|static)\s+$/;
const MEMBER = /^\s*(?:public|private|protected|internal|static)\s[^=(]*$/;
const TYPED =
  /^\s*(?!return|new|await|throw|else|yield|case|if|while|for|not|in|with|assert)(?:[\w<>[\],.:?*&]+\s+){0,5}[*&]?(?:\w+::)?$/;

function isDeclaration(before: string, name: string, after: string): boolean {
  if (/^\s*(?:import|from|using|use)\b|\brequire\(|\bimport\(/.test(before + name + after)) return false;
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

/** A variable of the environment has no other declaration than the place that reads it. */
const READS_VARIABLE =
  /\b(?:env|environ|getenv|LookupEnv|GetEnvironmentVariable)(?:\.get|\.fetch|::var)?[.([]\s*["']?$/i;
const DEFINES_FLAG = /(?:option|argument|flag|arg)\w*\((?:["'][\w-]*["'], *)?["'](?:-\w, )?$|(?:===?|case) *["']$/i;
const DEFINES_ROUTE =
  /(?<!api|axios|client|http|request|page)\.(?:get|post|put|patch|delete|route|use|Handle\w*)\(["'`]$|Mapping\("$|\bpath[=:] ?["']$/i;

/** A field, a property or a setting at the start of its line. */
const isKey = (before: string, after: string): boolean =>
  /^\s*(?:- |readonly |self\.|this\.|["'])?$/.test(before) && /^["']?\??\s*(?::(?!:)|=(?![=>]))/.test(after);

const ONLY_LISTS = /^[^()]*(?:(?:Set|Map|set|frozenset)\()?[^()]*\)?[;,]?\s*$/;
const OLD_NAMES = /deprecat|legacy|removed|renamed|obsolete|retired|old_?(?:names|keys)/i;

/** Whether a name only stands in a list of old ones. `above` holds what comes before it in its file. */
function isListedAsOld(above: string, after: string): boolean {
  const before = above.slice(above.lastIndexOf('\n') + 1);
  if (!/["'`]$/.test(before) && !isKey(before, after)) return false;
  const opening = above.slice(Math.max(above.lastIndexOf(']'), above.lastIndexOf('}')) + 1);
  return (
    /[=:]\s*(?:new \w+\(|\w*set\()?[[{(]/.test(opening) && OLD_NAMES.test(opening) && ONLY_LISTS.test(before + after)
  );
}

const WORDS_IN_A_ROW = /(?:\b[A-Za-z]+,? ){3}[`'(]*$|^[`')]*,?(?: [a-z]+\b){3}/;
const ONLY_IN_SENTENCES = /\b(?:[Tt]he|Use|used|instead|your?|should)\b[ .,]/;

/** Whether a name only stands in a comment, a sentence or a list of old names. Any of them outlives the thing. */
export function isOnlySpokenOf(above: string, after: string): boolean {
  const before = above.slice(above.lastIndexOf('\n') + 1);
  if (COMMENT.test(before) || /\s(?:\/\/|#) [^"'`]*$/.test(before)) return true;
  const near = [before.slice(-60), after.slice(0, 60)];
  const isSentence = near.some((words) => ONLY_IN_SENTENCES.test(words) && WORDS_IN_A_ROW.test(words));
  return (isSentence && !/[{$]$/.test(before) && !/^[.(]\w/.test(after)) || isListedAsOld(above, after);
}

function firmnessOf(path: string, before: string, name: string, after: string): Firmness | undefined {
  const firmIf = (isSo: boolean): Firmness | undefined => (isSo ? 'declaration' : undefined);
  if (MANIFEST.test(path) && declaresPackage(path, before, after)) return 'declaration';
  if (name.startsWith('--')) return firmIf(DEFINES_FLAG.test(before) || /^\s*(?:-\w\|)?\)/.test(before + after));
  if (name.startsWith('/')) return firmIf(DEFINES_ROUTE.test(before) && /^["'`/]/.test(after));
  const isString = /["'`]$/.test(before) && after[0] === before.at(-1);
  const loosely = DATA.test(path) ? undefined : isString ? 'string' : 'use';
  if (/[.:]/.test(name)) return loosely;
  // One plain word is in all code.
  const asKey = /.[A-Z_-]/.test(name) ? (isKey(before, after) ? 'key' : loosely) : undefined;
  if (DATA.test(path) || /\W/.test(name)) return asKey;
  return (
    firmIf(isDeclaration(before, name, after) || (name === name.toUpperCase() && READS_VARIABLE.test(before))) ?? asKey
  );
}

export interface Declaration extends Declared {
  /** The offset of the line in the text, and of the name in the line. */
  start: number;
  column: number;
}

/** The firmest line by which a file declares a name. */
export function declarationIn(text: string, name: string, path: string): Declaration | undefined {
  if (declaresNothing(path)) return undefined;
  let best: Declaration | undefined;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    if (!isWholeBetween(text.charAt(at - 1), name, text.charAt(at + name.length))) continue;
    const above = text.slice(Math.max(0, at - MAX_LINE_LENGTH), at);
    const before = above.slice(above.lastIndexOf('\n') + 1);
    const after = text.slice(at + name.length, at + MAX_LINE_LENGTH).split('\n', 1)[0] ?? '';
    const line = before + name + after;
    if (line.length >= MAX_LINE_LENGTH) continue;
    const firmness = firmnessOf(path, before, name, after);
    if (firmness && (!best || rankOf(firmness) > rankOf(best.firmness)) && !isOnlySpokenOf(above, after))
      best = { firmness, line, start: at - before.length, column: before.length };
    if (best?.firmness === 'declaration') break;
  }
  return best;
}
