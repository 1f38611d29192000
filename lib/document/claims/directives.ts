import type { Content } from '../../base/content';
import { matchesOf } from '../../base/matches';
import { clausesIn, sentencesOf } from '../clauses';
import { type Language, perLanguage } from '../lexicon/language';
import { fieldsOf } from '../parse';
import { perStatement, type Statement } from '../statements';
import { rivalSignOf, rivalsOf, subjectOf } from './subjects';

/**
 * An instruction to do something, or not to. Two conflict only if their subjects are equal word for word. A name in
 * code marks that an order is about is a subject of its own.
 */
export interface Directive {
  subject: string;
  wanted: boolean;
}

const SHORT_NOTE = 400;
const NAMES = /`([^`]{3,100})`/g;

const patternsOf = perLanguage(({ any }) => ({
  notSpoken: new RegExp(String.raw`^[>|]|^\**${any('reason', 'exampleLabels')}|[:：]\**$`, 'i'),
  condition: new RegExp(`${any('conditions')}.*`, 'i'),
  clauseEnd: new RegExp(
    String.raw`\s[—–]\s|[,(—–]\s*(?:${any('and')} )?(?=${any('secondOrder')})|\s(?=${any('contrast')}(?: |$))|(?<=${any('contrastAfter')})`,
    'i',
  ),
  /** An order against the name that stands next to it. */
  forbiddenName: new RegExp(
    `^\\W*${any('forbidsNext')} (?:${any('beforeName')} )?${NAMES.source}|${NAMES.source}[^\\s\`]{0,2} ?${any('forbidsLast')}`,
    'i',
  ),
  /** A short sentence can be an order with no word that marks it: "Indent with tabs." */
  plainOrder: new RegExp(
    String.raw`^\s*[a-zß-ɏ]+ [^:=]{2,80}$|^[^:：]{2,50}${any('orderEndings')}[.。]?$|^[^:：\p{sc=Hiragana}]{0,30}\p{sc=Han}{2}。?$`,
    'iu',
  ),
}));

/** "Ask" or "never guess" needs the words around it to mean anything. In "use tabs", the one word is a thing. */
function isLoneVerb(subject: string, clause: string, language: Language): boolean {
  const words = language.without('commands', language.without('negations', clause, ' '), ' ').trim();
  return /^[a-z]+$/.test(subject) && words.toLowerCase().startsWith(subject);
}

/** The names that a sentence plainly orders to use, or with `wanted` off never to use. */
function namesOrderedIn(sentence: string, wanted: boolean, language: Language): string[] {
  const { has } = language;
  const words = sentence.replace(NAMES, ' ');
  if (words === sentence || /[?？]/.test(words) || has('noOrder', words) || has('conditions', words)) return [];
  if (!wanted) return patternsOf(language).forbiddenName.exec(sentence)?.slice(1).filter(Boolean) ?? [];
  if (has('negations', words) || has('describes', words)) return [];
  return clausesIn(sentence)
    .map(([clause]) => clause)
    .filter((clause) => has('wanted', clause.replace(NAMES, ' ')))
    .flatMap((clause) => matchesOf(NAMES, clause).map(([, name = '']) => name));
}

/** Longer notes on a project or a reference mostly describe, so only their marked orders count. */
const takesPlainOrders = (content: Content): boolean =>
  !['project', 'reference'].includes(fieldsOf(content).type ?? '') || content.text.length <= SHORT_NOTE;

/** A line's orders for something, or with `wanted` off those against. */
function directivesIn({ text, fenced, heading, language }: Statement, content: Content, wanted: boolean): Directive[] {
  const [{ has, matches }, patterns] = [language, patternsOf(language)];
  const withPlain = takesPlainOrders(content);
  const mayOrder = withPlain ? /^[^#]/.test(text) : has('negations', text) || has('wanted', text);
  if (!mayOrder || fenced || text === heading || text.length > 300 || patterns.notSpoken.test(text)) return [];
  const own = text.replace(/^[\s*+-]*(?:\d+[.)] )?|\*\*/g, '');
  const isAdvice = !has('warningTitles', heading);
  const names = isAdvice || !wanted ? sentencesOf(own).flatMap((each) => namesOrderedIn(each, wanted, language)) : [];
  const worded = sentencesOf(own.replace(/[*`]/g, '')).flatMap((sentence) => {
    // A condition at the end counts as part of the subject, unless it holds a negation or a clause of its own.
    const condition = patterns.condition.exec(sentence)?.[0] ?? '';
    if (/[?？]/.test(sentence) || has('noOrder', sentence) || condition.includes(',') || has('negations', condition))
      return [];
    const clauses = sentence.split(patterns.clauseEnd);
    const isPlainOrder = (clause: string): boolean =>
      withPlain && patterns.plainOrder.test(clause) && !has('describes', sentence);
    return clauses.flatMap((clause, at) => {
      const negations = matches('negations', clause).length;
      // An order for something counts against its rivals.
      if (negations > (wanted ? 0 : 1) || (!wanted && negations === 0 && !rivalSignOf(language).test(clause)))
        return [];
      const isOrder = negations === 1 || (isAdvice && (has('wanted', clause) || (at === 0 && isPlainOrder(clause))));
      const subject = isOrder ? subjectOf(clause, language) : '';
      if (subject.length < 2 && !/\P{ASCII}/u.test(subject)) return [];
      if (isLoneVerb(subject, clause, language)) return [];
      return wanted || negations === 1 ? subject : rivalsOf(subject, language);
    });
  });
  return [...worded, ...names.map((name) => `\`${name}\``)].map((subject) => ({ subject, wanted }));
}

/** The orders against something. Few lines can give one, so these are quick to find. */
export const prohibitionsOf = perStatement(
  (language) => [new RegExp(language.any('negations'), 'i'), rivalSignOf(language)],
  (statement, content) => directivesIn(statement, content, false),
);

export const wishesOf = perStatement(/^[^#]/m, (statement, content) => directivesIn(statement, content, true));
