// What Tidy reads from a text: the words that a note is about, what kind of note it is, and an instruction's passages.

import { type Content, perContent } from '../base/content';
import { dateSpellingsIn } from '../document/dates';
import { endsInBlock } from '../document/edit/headings';
import { isStandingOrder, namesLog, opensWithDate } from '../document/index-file/signs';
import { EVERY_LANGUAGE, perLanguage } from '../document/lexicon/language';
import { documentOf } from '../document/model';
import { isNegated } from '../document/sentences';
import { featuresOf } from '../document/similarity';
import { type SourceLine, wordsOf } from '../document/source-lines';

/** A note is judged by this many characters at its start. */
const MAX_LENGTH = 8000;
const MAX_PASSAGES = 5000;
const MIN_STEPS = 4;

/** Some words, as they are compared with others. */
export interface Words {
  line: number;
  features: number[];
  /** Those of its features that are numbers. */
  numbers: number[];
  isNegated: boolean;
}

export interface Gist {
  /** The features of its name and description, and of its text. */
  head: number[];
  body: number[];
  /** Its description, and the first line of its text. */
  points: Words[];
  /** Lines that show what it is. The first three are among those that say what it is about. */
  finished?: number;
  unfinished?: number;
  dated?: number;
  log?: number;
  order?: number;
  procedure?: { line: number; steps: number };
  /** Whether a code block or a comment is never closed, so that nothing can be joined to it. */
  isOpenEnded: boolean;
}

const wordsAt = (line: number, text: string): Words => ({
  line,
  features: [...featuresOf(text)],
  numbers: [...featuresOf((text.match(/\b\d+\b/g) ?? []).join(' '))],
  isNegated: isNegated(text),
});

const patternsOf = perLanguage(({ any }) => ({
  /** The word ends its clause, or a date follows. In "done by the worker" it says nothing of the note's own work. */
  finished: new RegExp(`(?<!${any('notQuite')}[ -]?)${any('finished')}(?! (?!${any('onDay')} \\d)[a-z])`, 'i'),
  unfinished: new RegExp(any('openWork', 'openTitles', 'openAfterMark', 'unfinished'), 'i'),
}));
const isDated = (text: string): boolean => /\d/.test(text) && dateSpellingsIn(text).some(({ parts }) => parts.day);

/** The first list of numbered steps, if they mostly give commands and make up much of the note. */
function stepsIn(lines: readonly SourceLine[]): Gist['procedure'] {
  const body = lines.filter(({ kind }) => kind !== 'frontmatter' && kind !== 'blank');
  const steps: { at: number; line: number; hasCode: boolean }[] = [];
  for (const [at, { kind, text, number }] of body.entries()) {
    const count = kind === 'code' ? undefined : /^(?:#+ |\*\*)?(\d+)[.)] /.exec(text)?.[1];
    if (count && Number(count) !== steps.length + 1 && steps.length > 0) break;
    if (count) steps.push({ at, line: number, hasCode: false });
    const last = steps.at(-1);
    if (last && text.includes('`')) last.hasCode = true;
  }
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || steps.length < MIN_STEPS || (last.at - first.at + 1) * 3 < body.length) return undefined;
  return steps.filter(({ hasCode }) => hasCode).length * 2 >= steps.length
    ? { line: first.line, steps: steps.length }
    : undefined;
}

/** Whether a title names a log, or a meeting or session with its day. What stands in brackets is an aside. */
export const namesRecord = (title: string): boolean =>
  namesLog(title) ||
  (EVERY_LANGUAGE.has('meeting', title.replace(/\(.*?\)/g, '')) &&
    (/\d\d[ -]\d\d[ -]\d\d/.test(title) || isDated(title)));

function logIn(titles: readonly Told[], lines: readonly SourceLine[]): number | undefined {
  const named = titles.find(({ text }) => namesRecord(text));
  const headings = lines.filter(({ kind }) => kind === 'heading');
  const days = headings.filter((each) => /\d/.test(each.text) && opensWithDate(wordsOf(each)));
  return named?.line ?? (days.length >= 3 && days.length * 2 > headings.length ? days[0]?.number : undefined);
}

interface Told {
  line: number;
  text: string;
}

export const gistOf = perContent((content: Content): Gist => {
  const document = documentOf(content);
  const { fields, bodyStart, languages } = document;
  const [language] = languages;
  const lines = document.lines.filter(({ start }) => start < bodyStart + MAX_LENGTH);
  const field = (key: 'name' | 'description'): Told[] => {
    const line = lines.find(({ kind, text }) => kind === 'frontmatter' && text.startsWith(key));
    return line ? [{ line: line.number, text: (fields[key] ?? '').slice(0, 1000).normalize() }] : [];
  };
  const told = (line?: SourceLine): Told[] =>
    line ? [{ line: line.number, text: wordsOf(line).slice(0, 1000).normalize() }] : [];
  const opening = lines.find(({ kind }) => !['frontmatter', 'blank', 'comment'].includes(kind));
  const titles = [...field('name'), ...told(opening?.kind === 'heading' ? opening : undefined)];
  const lead = told(lines.find(({ kind }) => kind === 'text' || kind === 'item' || kind === 'quote'));
  const [description, text] = [field('description'), content.text.slice(bodyStart, bodyStart + MAX_LENGTH)];
  const subject = [...description, ...titles];
  const isProcedure = subject.some((each) => language.has('procedure', each.text.replaceAll('_', ' ')));
  const { finished, unfinished } = patternsOf(language);
  return {
    head: [...featuresOf(subject.map((each) => each.text).join('\n'))],
    body: [...featuresOf(text)],
    points: [...description, ...lead].map((each) => wordsAt(each.line, each.text)),
    finished: subject.find((each) => finished.test(each.text))?.line,
    unfinished: subject.find((each) => unfinished.test(each.text))?.line,
    dated: [...subject, ...lead].find((each) => isDated(`${each.text} `))?.line,
    log: logIn(titles, lines),
    order: lead.find((each) => isStandingOrder(each.text))?.line,
    procedure: isProcedure ? stepsIn(lines) : undefined,
    isOpenEnded: /```|~~~|<!--/.test(content.text) && endsInBlock(content.text),
  };
});

/** An instruction file's list items with what is indented under them, its rows and its paragraphs, each with its heading. */
export const statedIn = perContent((content: Content): Words[] => {
  const { entries, lines } = documentOf(content);
  const outer = entries.filter(({ parent }) => !parent).slice(0, MAX_PASSAGES);
  return outer.map(({ line, lastLine, section, kind }) => {
    let last = lastLine;
    // A paragraph goes on to the next blank line, with any list that it opens.
    while (kind === 'line' && last < line + 12 && !['blank', 'heading', undefined].includes(lines[last]?.kind))
      last += 1;
    const own = lines.slice(line - 1, last).map(({ text }) => text);
    return wordsAt(line, [section?.title, ...own].join('\n').slice(0, MAX_LENGTH));
  });
});
