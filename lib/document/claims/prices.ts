import { sentencesOf } from '../clauses';
import { figureSignOf, figuresIn } from '../figures';
import { isReason, perStatement, type Statement } from '../statements';

/** The amount and the word that makes it a price stand this close. */
const REACH = 40;

/** The prices, fees, spending caps and rates that a line states. */
function pricesIn(statement: Statement): { written: string }[] {
  const { text, fenced, language } = statement;
  if (fenced || isReason(statement)) return [];
  return sentencesOf(text).flatMap((sentence) =>
    figuresIn(sentence, language).flatMap(({ text: written, start }) => {
      const end = start + written.length;
      const [before, after] = [sentence.slice(Math.max(0, start - REACH), start), sentence.slice(end, end + REACH)];
      const isRate = /[%％]/.test(written) || language.has('percent', written.replace(/\d/g, ''));
      const around = `${before}@${after}`;
      // A threshold in a rule was never measured.
      if (isRate && (/[<>≤≥] ?@|@\+/.test(around) || language.has('threshold', around))) return [];
      return language.has(isRate ? 'rate' : 'price', before + written + after) ? { written } : [];
    }),
  );
}

export const pricesOf = perStatement((language) => [figureSignOf(language)], pricesIn);
