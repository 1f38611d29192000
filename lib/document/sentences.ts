// A text's sentences, each with the parts that a rewording must not lose.

import { fold } from '../base/fold';
import { clausesIn, STOP } from './clauses';
import { codeSpansIn, covered } from './code';
import { EVERY_LANGUAGE, perLanguage } from './lexicon/language';
import { MemoryDocument } from './model';
import { featuresOf } from './similarity';

export interface Fact {
  kind: 'negation' | 'number' | 'code' | 'name' | 'link';
  value: string;
}

export interface Clause {
  text: string;
  /** Without its negations, so that "never run" and "do not run" are alike. */
  features: Set<number>;
  negations: string[];
}

export interface Sentence {
  /** Equal for two that differ only in spacing, emphasis or the final stop. */
  key: string;
  folded: string;
  features: Set<number>;
  clauses: Clause[];
  /** All but the negations, which belong to a clause. */
  facts: Fact[];
  /** The starts of its Korean and Chinese-character words. No capital marks a name there, so each may be one. */
  stems: string[];
}

export interface Passage {
  line: number;
  text: string;
  isHeading: boolean;
  sentences: Sentence[];
}

const SILENT_KINDS = ['frontmatter', 'blank', 'fence', 'divider', 'table-divider'];
/** Stands in for code and links while the prose around them is read. It has their length. */
const HIDDEN = '\uE000';
const LINK = /(?<=\]\()[^\s()]+|(?<=\[\[)[^[\]|]+|\b[a-z]{2,10}:\/\/[!-(*-;=?-~]*[\w/=#]/gi;
const NUMBER = /(?:(?<![\w.])-)?\d+(?:[.,:/-]\d+)*(?:%|[a-z]{1,3}\b)?/gi;
const WORD =
  /[~./@$-]{0,2}[\p{sc=Latin}\p{sc=Cyrillic}][\p{sc=Latin}\p{sc=Cyrillic}\d_]*(?:[./@-][\p{sc=Latin}\d_]+)*/gu;
const KATAKANA = /[\p{sc=Katakana}ー]{2,}/gu;
const STEM = /(?<!\p{sc=Hangul})\p{sc=Hangul}{2}(?=\p{sc=Hangul})|(?<!\p{sc=Han})\p{sc=Han}{2}/gu;
const UNSPACED = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const SENTENCE = new RegExp(String.raw`\S.*?(?:${STOP}|$)`, 'gs');

const negationIn = perLanguage(({ any }) => new RegExp(any('negations', 'denials'), 'gi'));
export const isNegated = (text: string): boolean => text.search(negationIn(EVERY_LANGUAGE)) >= 0;

/** A label such as "**Why:**" names nothing. */
const labelIn = perLanguage(({ any }) => new RegExp(`^[*_]*${any('reason', 'application')}[*_]*:`, 'i'));

/** A capital, a digit or a sign marks a name. Among Korean, Japanese or Chinese words, so does the alphabet. */
function namesIn(prose: string, isCommon: (word: string) => boolean): string[] {
  const isForeign = UNSPACED.test(prose);
  const words = (prose.match(WORD) ?? []).filter(
    (word, at) =>
      isForeign || /^-|[\d_./@$]|.\p{Lu}/u.test(word) || (/^\p{Lu}./u.test(word) && (at > 0 || !isCommon(word))),
  );
  return [...words, ...(prose.match(KATAKANA) ?? [])];
}

function sentencesOf(line: string, isCode: boolean, isCommon: (word: string) => boolean): Sentence[] {
  const [text, negation] = [line.normalize('NFKC'), negationIn(EVERY_LANGUAGE)];
  const spans = isCode ? [[0, text.length] as const] : codeSpansIn(text);
  const marked = spans.map(([at, end]): Fact & { at: number } => {
    const code = text.slice(at, end).replace(/^`+|`+$/g, '');
    return { kind: 'code', value: code.trim(), at };
  });
  const prose = covered(text, spans, HIDDEN).replace(LINK, (value, at: number) => {
    marked.push({ kind: 'link', value, at });
    return HIDDEN.repeat(value.length);
  });
  return [...prose.matchAll(SENTENCE)].map(({ 0: words, index }) => {
    const own = text.slice(index, index + words.length);
    const clauses = clausesIn(words).map(({ 0: clause, index: start }) => {
      const whole = own.slice(start, start + clause.length);
      const negations = clause.match(negation) ?? [];
      return { text: fold(whole).trim(), features: featuresOf(whole.replace(negation, ' ')), negations };
    });
    const plain = words.replace(labelIn(EVERY_LANGUAGE), '').replace(negation, ' ');
    const within = marked.filter(({ at }) => index <= at && at < index + words.length);
    return {
      key: own.replace(/\*\*|[.!。]+$/g, '').replace(/\s+/g, ' '),
      folded: fold(own),
      features: new Set(clauses.flatMap(({ features }) => [...features])),
      clauses,
      facts: [
        ...within.map(({ kind, value }) => ({ kind, value })),
        ...(words.match(NUMBER) ?? []).map((value): Fact => ({ kind: 'number', value })),
        ...namesIn(plain, isCommon).map((value): Fact => ({ kind: 'name', value })),
      ],
      stems: plain.match(STEM) ?? [],
    };
  });
}

/** The lines of a text that say something. */
export function passagesOf(text: string): Passage[] {
  // A word that opens a sentence is no name if the text also has it in small letters.
  const words = new Set(text.match(/\p{L}+/gu));
  const isCommon = (word: string): boolean => words.has(word.toLowerCase());
  return new MemoryDocument(text).lines.flatMap(({ number, kind, text: line, prefix }) => {
    if (SILENT_KINDS.includes(kind) || !/[\p{L}\p{N}]/u.test(line)) return [];
    const sentences = sentencesOf(kind === 'code' ? line : line.slice(prefix.length), kind === 'code', isCommon);
    return { line: number, text: line.trim(), isHeading: kind === 'heading', sentences };
  });
}
