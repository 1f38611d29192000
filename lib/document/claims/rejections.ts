// Names that a file rejects outright, and the lines elsewhere that count on them.
import { type Content, perContent } from '../../base/content';
import { escapeRegExp } from '../../base/escape';
import { sentencesOf } from '../clauses';
import { EVERY_LANGUAGE, type Language, languageOf } from '../lexicon/language';
import { maskedFieldsOf, maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { signOf } from '../signs';
import { isReason, statementsIn } from '../statements';

const NAME = String.raw`[A-Za-z][\w-]{2,40}`;
const [BEFORE, AFTER] = (['forbidsNext', 'givenUp'] as const).map((list) => EVERY_LANGUAGE.any(list));
const REJECTED = new RegExp(
  String.raw`${BEFORE} \x60?(?:\w+\()?(${NAME})(?:=\w+)?\)?\x60?(?=[.,;]| [—–-]|$)|(?<![\w-])(${NAME})\x60?(?:[은는이가をはが]? ?)${AFTER}`,
  'i',
);

/** What a note's description forbids without a condition, or says was given up. */
export const rejectedBy = perContent((content: Content): string[] => {
  const [, before, after] = REJECTED.exec(maskedFieldsOf(content).description?.slice(0, 300) ?? '') ?? [];
  return [before ?? after ?? []].flat();
});

const ANY_LINE = signOf(/\S/);
const wordFor = (name: string): RegExp => new RegExp(String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`, 'i');

/** The first line that has a name. Nothing where any sentence with it denies it or tells of its past. */
export function lineCountingOn(content: Content, name: string): number | undefined {
  const [document, word] = [documentOf(content), wordFor(name)];
  const lines = statementsIn(document, ANY_LINE, { shown: maskedTextOf(content), withDescription: true })
    .filter(({ text }) => word.test(text))
    .map((each) => ({ ...each, language: languageOf(each.text, document.languages) }));
  const isAgainst = (sentence: string, { has }: Language): boolean =>
    has('negations', sentence) || has('changed', sentence) || EVERY_LANGUAGE.has('gone', sentence);
  const knowsBetter = lines.some(({ text, language }) =>
    sentencesOf(text).some((sentence) => word.test(sentence) && isAgainst(sentence, language)),
  );
  return knowsBetter ? undefined : lines.find((each) => !isReason(each))?.line;
}
