// The readers of untrusted text, and the text that tries them. The tests look for crashes, the benchmark for growth.
import fc from 'fast-check';
import type { Content } from '../../lib/base/content';
import { prohibitionsOf, wishesOf } from '../../lib/document/claims/directives';
import { dueDatesOf } from '../../lib/document/claims/due-dates';
import { mentionsOf } from '../../lib/document/claims/mentions';
import { statesOf } from '../../lib/document/claims/states';
import { figuresOf } from '../../lib/document/figures';
import { cleanLinesOf, importsOf, referencesOf } from '../../lib/document/parse';
import { maskSecrets } from '../../lib/document/secrets';
import { noFacts } from '../../lib/transcripts/facts';
import { LineReader } from '../../lib/transcripts/lines';
import { noteEnd, noteLine } from '../../lib/transcripts/records';

const contentOf = (text: string): Content => ({ text, hash: '', size: text.length, mtimeMs: 0, encoding: 'utf-8' });

async function readTranscript(text: string) {
  const bytes = Buffer.from(text);
  const read = async (into: Buffer, at: number, length: number, from: number) => ({
    bytesRead: bytes.copy(into, at, from, from + length),
  });
  const facts = noFacts();
  for await (const lines of new LineReader().batches({ read } as never, 0, bytes.length)) {
    for (const line of lines) noteLine(facts, line, '/home/me');
    noteEnd(facts, lines);
  }
  return facts;
}

const STATEMENTS = [figuresOf, mentionsOf, statesOf, prohibitionsOf, wishesOf];

export const READERS = {
  links: (text: string) => referencesOf(contentOf(text)),
  imports: (text: string) => importsOf(contentOf(text)),
  comments: (text: string) => cleanLinesOf(contentOf(text)),
  dates: (text: string) => dueDatesOf(contentOf(text)),
  secrets: (text: string) => maskSecrets(text),
  statements: (text: string) => [contentOf(text)].flatMap((content) => STATEMENTS.map((read) => read(content))),
  transcripts: readTranscript,
};

/** Bits of the syntax that the readers look for. */
const PIECES = [
  ...[
    '[',
    ']',
    '(',
    ')',
    '](',
    '[[',
    ']]',
    ']: ',
    '.md',
    '`',
    '```',
    '<',
    '> ',
    '<!--',
    '-->',
    '#',
    '- ',
    '*',
    '_',
    '|',
    '---\n',
  ],
  ...[
    '@',
    ' @a.md',
    './',
    '/',
    '~/',
    '\\',
    '\\ ',
    ' ',
    '  ',
    '\t',
    '\n',
    '\r\n',
    '\n\n',
    'a',
    '1',
    '-',
    '.',
    ',',
    ':',
    '=',
    '"',
    '%',
    '$',
  ],
  ...[
    '2026-',
    '2026-01-02',
    'March ',
    'will ',
    'until ',
    '3월 5일',
    '까지',
    '2026年',
    '한',
    '\u1112\u1161',
    '😀',
    '\uFEFF',
    '\u202E',
    '\0',
  ],
  ...[
    'password',
    'password: ',
    'token=',
    '비밀번호',
    'sk-',
    'ghp_',
    'eyJ',
    '://',
    'a:b@',
    '-----BEGIN RSA PRIVATE KEY-----',
  ],
  ...['mysql -p', 'login a / ', '|password|\n|---|\n', '|A1aaaa|\n'],
  ...['npm run ', 'never ', 'use ', 'a.service ', '{', '}', '"file_path"', '{"type":"assistant","timestamp":', '\\u12'],
];

export const pieces = (maxLength: number): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: 'max' }).map((some) => some.join(''));

/** A text that repeats `unit` after `lead`, which is how a pattern is made to backtrack. */
interface Hostile {
  lead: string;
  unit: string;
}

/** A first line that keeps every reader from passing the text over. */
const SIGNS = '<!-- a --> @a.md [a](a.md) `a` [[a]]\n\n';

/** Each piece by itself, then `mixed` seeded mixtures. */
export function hostileTexts(mixed: number): Hostile[] {
  const mixtures = fc.sample(fc.noBias(fc.record({ lead: pieces(2), unit: pieces(4) })), { seed: 17, numRuns: mixed });
  return [...PIECES.map((unit) => ({ lead: '', unit })), ...mixtures];
}

export function textOf({ lead, unit }: Hostile, bytes: number): string {
  return SIGNS + lead + unit.repeat(Math.floor((bytes - 200) / Buffer.byteLength(unit)));
}
