// Passwords that their place gives away, with no label in front of them.
import { isPlaceholder, isPointer } from './placeholder';
import type { Span } from './span';

/** Each ends with the value, as its only group. */
const PLACES = [
  /\b(?:mysql\w{0,5}|mariadb)\b[^\n|;&]{0,200}? -p['"]?([^\s'"`]{6,200})/g,
  /\bsshpass -p ?['"]?([^\s'"`]{6,200})/g,
  /\bcurl\b[^\n|;&]{0,200}? (?:-u|--user) ['"]?[\w.@-]{1,100}:([^\s'"`]{6,200})/g,
  /(?:\b(?:log ?in|sign ?in|credentials?|account)\b|계정|로그인|ログイン|账号)[^\n/]{1,60} \/ `?([!#-&*+\--9?-Z^_a-z]{8,200}(?<!\.))/gi,
];
const PLACE_HINT = /mysql|mariadb|sshpass|curl| \/ /;
const COLUMN = /^[\s*`]*(?:pass(?:word)?|pwd?|비밀번호|비번|패스워드|암호|パスワード|密码)[\s*`]*$/i;
const TABLE = /^(\|[^\n]{1,1000})\n\|[ \t:|-]{3,1000}\r?\n/gm;

const isSecret = (value: string): boolean =>
  /^(?=.*\d)(?=.*[A-Z!@#$%^&*])(?=.*[a-zA-Z])[!-~]{6,200}$/.test(value) && !isPlaceholder(value) && !isPointer(value);

function* inColumn(text: string, from: number, column: number): Generator<Span> {
  const row = /\|[^\n]*\n?/y;
  row.lastIndex = from;
  // A row of dashes means that the line before it has begun another table.
  for (let match = row.exec(text); match && !/^\|[ \t:]*-/.test(match[0]); match = row.exec(text)) {
    const cells = match[0].split('|', column + 1);
    const value = cells[column]?.replace(/^[\s`]+/, '').split(/[\s`]/, 1)[0] ?? '';
    const start = text.indexOf(value, match.index + cells.slice(0, column).join('|').length);
    if (isSecret(value)) yield { kind: 'labelled', start, end: start + value.length };
  }
}

/** Passwords in a command, in a "name / password" pair, and in a table's password column. */
export function* placedSecrets(text: string): Generator<Span> {
  for (const place of PLACE_HINT.test(text) ? PLACES : []) {
    for (const { 0: whole, 1: value = '', index } of text.matchAll(place)) {
      const end = index + whole.length;
      if (isSecret(value)) yield { kind: 'labelled', start: end - value.length, end };
    }
  }
  for (const { 0: whole, 1: header = '', index } of text.includes('\n|') ? text.matchAll(TABLE) : []) {
    const column = header.split('|').findIndex((cell) => COLUMN.test(cell.normalize('NFC')));
    if (column > 0) yield* inColumn(text, index + whole.length, column);
  }
}
