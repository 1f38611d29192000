// Secrets that their place gives away, with no label in front of them.
import { ACCOUNT, isPublicAt, LOGIN, PASSWORD, TOKEN } from './labels';
import { isNoValue, turnsIn } from './placeholder';
import type { Search, Span } from './span';
import { INNER_QUOTE, isMixed, isToken } from './values';

/** Each ends with the value, as its only group. */
const COMMANDS = [
  /\b(?:mysql\w{0,5}|mariadb)\b[^\n|;&]{0,200}? -p['"]?([^\s'"`]{6,200})/g,
  /\bsshpass -p ?['"]?([^\s'"`]{6,200})/g,
  /\bredis-cli\b[^\n|;&]{0,200}? -a ['"]?([^\s'"`]{6,200})/g,
  /\bcurl\b[^\n|;&]{0,200}? (?:-u|--user) ['"]?[\w.@-]{1,100}:([^\s'"`]{6,200})/g,
];

const VALUE = String.raw`(?:[\x60"']|\*\*)?(?<value>(?:[!#-&*+\--9?-Z\\^_a-z]|${INNER_QUOTE}){6,200}(?<!\.|\*))`;
/**
 * "name / password" after a word such as "login". A name may touch its password if it is plainly an account's, or if
 * it follows that word directly.
 */
const PAIR = new RegExp(
  String.raw`(?:${LOGIN})(?:[^\n/]{0,60}?(?:(?<![\w/.-])(?<account>${ACCOUNT}|\x60[\w.-]{2,30}(?=\x60))[\x60"'*]{0,2}(?: ?[/／] ?|:)|[\w\x60"'*] [/／] )|[ :：]{1,3}[\w.-]{2,30}/(?=[a-z\d!@#$%^&*]{8,200}(?![\w/-]|\.\w)))${VALUE}`,
  'dgi',
);
/** An e-mail address and a word after a slash are a login wherever they stand. */
const ADDRESS_PAIR = new RegExp(String.raw`(?<account>@[\w-]{1,63}\.[a-z.]{2,30})[\x60"'*]{0,2} [/／] ${VALUE}`, 'dgi');

const COLUMN = new RegExp(String.raw`(?:(?<![a-z])(${PASSWORD})|(?:${TOKEN}))[\s*\x60]{0,40}$`, 'i');
const TABLE = /^[ \t]{0,8}(\|[^\n]{1,1000})\n[ \t]{0,8}\|[ \t:|-]{3,1000}\r?\n/gm;

const isPassword = (value: string): boolean => /^[!-~]{6,200}$/.test(value) && isMixed(value) && !isNoValue(value);
/** Where nothing says that a password follows, a product's name such as `Auth0` or `Windows11` must not pass. */
const isStrong = (value: string): boolean => value.length >= 8 && (/[!@#$%^&*]/.test(value) || turnsIn(value) >= 3);

function* inColumn(text: string, from: number, column: number, test: (value: string) => boolean): Generator<Span> {
  const row = /[ \t]{0,8}\|[^\n]*\n?/y;
  row.lastIndex = from;
  // A row of dashes means that the line before it has begun another table.
  for (let match = row.exec(text); match && !/^\s*\|[ \t:]*--/.test(match[0]); match = row.exec(text)) {
    const cells = match[0].split('|', column + 1);
    const value = cells[column]?.replace(/^(?:[\s`]|\*\*)+/, '').split(/[\s`]|\*\*/, 1)[0] ?? '';
    const start = text.indexOf(value, match.index + cells.slice(0, column).join('|').length);
    if (test(value)) yield { kind: 'labelled', start, end: start + value.length };
  }
}

function* inTables(text: string): Generator<Span> {
  for (const { 0: whole, 1: header = '', index } of text.includes('|') ? text.matchAll(TABLE) : []) {
    for (const [column, cell] of header.split('|', 20).entries()) {
      const label = COLUMN.exec(cell);
      if (!label || isPublicAt(cell, label.index)) continue;
      const test = label[1] ? isPassword : (value: string) => isToken(value) && !isNoValue(value);
      yield* inColumn(text, index + whole.length, column, test);
    }
  }
}

/** Passwords in a command, in a "name / password" pair, and in a table's column for them. */
export function* placedSecrets(text: string, skim: Search): Generator<Span> {
  for (const command of COMMANDS) {
    for (const { 0: whole, 1: value = '', index } of skim.matchesOf(command, text)) {
      const end = index + whole.length;
      if (isPassword(value)) yield { kind: 'labelled', start: end - value.length, end };
    }
  }
  const pairs = text.includes('@') ? [PAIR, ADDRESS_PAIR] : [PAIR];
  for (const { groups, indices } of pairs.flatMap((pair) => skim.matchesOf(pair, text))) {
    const { account, value = '' } = groups ?? {};
    const [start = 0, end = 0] = indices?.groups?.value ?? [];
    if (isPassword(value) && (account || isStrong(value))) yield { kind: 'labelled', start, end };
  }
  yield* inTables(text);
}
