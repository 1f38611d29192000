// What a note says once it stands in another file. Its description and its index entry mostly repeat it, and now and
// then say what it does not. Only the latter is written.

import { fold } from '../../base/fold';
import { groupBy } from '../../base/group-by';
import { clauseEndsIn } from '../../document/clauses';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { MemoryDocument } from '../../document/model';
import { splitType } from '../../document/note-types';
import { lettersOf } from '../../document/same-statement';
import { isNegated } from '../../document/sentences';
import { featuresOf } from '../../document/similarity';
import { wordsOf } from '../../document/source-lines';
import type { EntryWords } from '../steps/entries';

export interface Section {
  title: string;
  body: string;
  /** The point alone, on one line. */
  line: string;
  description?: string;
}

const MAX_TITLE_LENGTH = 100;
const MAX_LINE_LENGTH = 400;

/** A description is a summary by design, so it counts as said once this share of its words is. */
const SUMMARY_SHARE = 0.5;
/** Korean and Japanese are compared by pairs of letters, some of which differ with every ending. */
const ENDINGS_SHARE = 0.75;

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

/** Whether `text` already holds a phrase's numbers and a negation if it has one, and at least `share` of its words. */
function says(text: string, phrase: string, share = 1): boolean {
  if (lettersOf(text).includes(lettersOf(phrase))) return true;
  if (isNegated(phrase) && !isNegated(text)) return false;
  const [known, numbers, words] = [featuresOf(text), new Set(numbersIn(text)), [...featuresOf(phrase)]];
  const needed = /[\p{sc=Hangul}\p{sc=Hiragana}]/u.test(phrase) ? Math.min(share, ENDINGS_SHARE) : share;
  const isCovered = words.length > 0 && words.filter((word) => known.has(word)).length >= words.length * needed;
  return isCovered && numbersIn(phrase).every((number) => numbers.has(number));
}

/** Whether a rule of one line stands whole within longer words. "Never use port 8080" does not repeat "Use port 80". */
const repeats = (words: string, rule: string): boolean =>
  fold(words).includes(fold(rule).replace(/[.。]$/, '')) &&
  isNegated(words) === isNegated(rule) &&
  numbersIn(rule).every((number) => numbersIn(words).includes(number));

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A file's name as a title: `feedback_read_all_logs.md` is "Read all logs". */
export function titleFrom(name: string): string {
  const words = splitType(name.replace(/^.*[\\/]|\.md$/gi, '')).rest;
  return oneLine(words.replace(/_|(?<!\d)-|-(?!\d)/g, ' ')).replace(/^./, (letter) => letter.toUpperCase());
}

const plain = (word: string): string => word.replaceAll('-', '').toLowerCase();

/** A file's name as a title, with its names spelled as the sections mostly spell them: `ongui.md` is "OnGUI". */
export function titleFor(name: string, sections: readonly Section[]): string {
  const text = sections.flatMap(({ title, description = '', body }) => [title, description, body]).join('\n');
  const spellings = groupBy(text.match(/[A-Za-z\d]+(?:-[A-Z][a-z]+)?/g) ?? [], plain);
  return titleFrom(name).replace(/\S+/g, (word) => {
    const kinds = groupBy(spellings.get(plain(word)) ?? [], (each) => each);
    const [[usual] = [word]] = [...kinds].sort(([, a], [, b]) => b.length - a.length);
    return /.\p{Lu}/u.test(usual) ? usual : word;
  });
}

/** A text without its frontmatter, and without its title if it has one. "Why" is no title, nor is the first of several. */
function splitTitle(document: MemoryDocument): { heading?: string; body: string } {
  const lines = document.lines.filter(({ kind }) => kind !== 'frontmatter');
  const opening = lines.find(({ kind }) => kind !== 'blank');
  const [first] = document.sections;
  const isTitle =
    first &&
    first.line === opening?.number &&
    (first.level === 1 || first.lastLine === document.lines.length) &&
    /\p{L}/u.test(EVERY_LANGUAGE.without('reason', first.title));
  const start = isTitle ? first.line + Number(!opening.prefix.includes('#')) : 0;
  const body = lines.flatMap(({ number, text }) => (number > start ? text : [])).join('\n');
  return { heading: isTitle ? first.title : undefined, body: body.replace(/^(?:[ \t]*\n)+/, '').trimEnd() };
}

/** The first sentence of a summary, if it is short enough for a title. */
function asTitle(summary: string): string {
  const end = clauseEndsIn(summary, MAX_TITLE_LENGTH).find(({ isSentence }) => isSentence)?.end;
  const sentence = summary.slice(0, end).replace(/[.。]$/, '');
  return sentence.length > MAX_TITLE_LENGTH
    ? ''
    : sentence.replace(/^\p{Ll}(?=\p{Ll}+ )/u, (letter) => letter.toUpperCase());
}

/** The first of a note's own titles that a person wrote. Claude often gives a note its file's name for one. */
function titleOf(name: string, candidates: readonly (string | undefined)[]): string {
  const stem = name.replace(/^.*\/|\.md$/gi, '');
  const isFileName = (words: string): boolean =>
    /^`?(?:\S+\.md|\S*_\S*|[a-z\d]+(?:-[a-z\d]+)+)`?$/.test(words) || words === stem || !/[\p{L}\p{N}]/u.test(words);
  return candidates.map((each) => oneLine(each ?? '')).find((each) => !isFileName(each)) ?? titleFrom(name);
}

/** The first paragraph, if it is short and stands by itself. One that ends in a colon only opens a list. */
function pointOf(body: string): string | undefined {
  const { lines } = new MemoryDocument(body);
  const end = lines.findIndex(({ kind, text }, at) => at > 0 && (kind !== 'text' || text.startsWith('**')));
  const paragraph = lines.slice(0, end < 0 ? undefined : end);
  const words = oneLine(paragraph.map(wordsOf).join(' '));
  const isProse = lines[0]?.kind === 'text' || (lines[0]?.kind === 'item' && end < 0);
  return isProse && words.length <= MAX_LINE_LENGTH && !/[:：][*_]*$/.test(words) ? words : undefined;
}

/** The note `name` under a title: its text, after whatever only its entries and description say. */
export function sectionOf(text: string, name: string, entries: readonly EntryWords[]): Section {
  const document = new MemoryDocument(text);
  const { heading, body } = splitTitle(document);
  const description = oneLine(document.fields.description ?? '');
  const summaries = [...entries.flatMap(({ label, rest }) => (label ? rest : [])), description].map(asTitle);
  const title = titleOf(name, [heading, document.fields.name, ...entries.map(({ label }) => label), ...summaries]);

  const lead: string[] = [];
  const said = (): string => [title, ...lead, body].join('\n');
  for (const { label, rest, below } of entries) {
    // A label that says something new is read together with the words after it.
    const isNew = !says([name, document.fields.name, said(), rest].join('\n'), label);
    if (isNew || !says(said(), rest)) lead.push([isNew ? label : '', rest].filter(Boolean).join(' — '));
    if (!says(said(), below.join('\n'))) lead.push(below.join('\n'));
  }
  if (!says(said(), description, SUMMARY_SHARE)) lead.unshift(description);
  const isRepeated = !body.includes('\n') && lead.some((words) => repeats(words, body));
  return {
    title,
    body: [...lead, isRepeated ? '' : body].filter(Boolean).join('\n\n'),
    line: pointOf(body) ?? (description || title),
    description: description || undefined,
  };
}
