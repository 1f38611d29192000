import type { Content } from '../../base/content';
import { fieldsOf } from '../parse';
import { perStatement, type Statement, sentencesOf } from '../statements';
import { AGAINST, RIVAL_SIGN, rivalsOf, subjectOf } from './subjects';

/** An instruction to do something, or not to. Two conflict only if their subjects are equal word for word. */
export interface Directive {
  subject: string;
  wanted: boolean;
}

const FOR =
  /\b(?:always|must|should|use[sd]?|prefer|only|write)\b|작성|항상|반드시|무조건|사용|쓴다|쓸 것|필수|必ず|常に|使[ういっ用]|すること|务必|必须|总是|始终|一律/i;
const SHORT_NOTE = 400;
const SIGN = new RegExp(`${AGAINST.source}|${FOR.source}`, 'i');

/** A short sentence with no such word can still be an order: "Indent with tabs." It must not read as a description. */
const PLAIN_ORDER =
  /^\s*[a-z]+ [^:=]{2,80}$|^[^:：]{2,50}(?:다|요|것|기|[うくぐすつぬぶむる]|こと|ださい)[.。]?$|^[^:：\p{sc=Hiragana}]{0,30}\p{sc=Han}{2}。?$/iu;
const DESCRIBES = /^\s*(?:[a-z]+(?:ing|ed)|the|an?|this|it)\b(?<!bring|embed)|\b(?:is|are|has|have)\b/i;
/** What stands under such a heading is listed as a thing not to do. */
const WARNING_HEADING =
  /\b(?:don['’]?ts?|do not|never|avoid|mistakes?|anti-?patterns?|forbidden|pitfalls?)\b|금지|하지 ?말|禁止|不要/i;

export function directivesIn({ text, fenced, heading }: Statement, withPlain = false): Directive[] {
  if (fenced || text === heading || text.length > 300 || /^[>|]|^\**(?:why|bad|good|wrong)\b|[:：]\**$/i.test(text))
    return [];
  return sentencesOf(text.replace(/^[\s*+-]*(?:\d+[.)] )?|[*`]/g, '')).flatMap((sentence) => {
    // A condition at the end counts as part of the subject, unless it holds a negation or a clause of its own.
    const condition = /\b(?:if|when)\b.*/i.exec(sentence)?.[0] ?? '';
    if (/[?？]|\b(?:was|were|unless|except)\b/i.test(sentence) || condition.includes(',') || condition.match(AGAINST))
      return [];
    const clauses = sentence.split(
      /\s[—–]\s|[,(—–]\s*(?:and |but )?(?=(?:never|not|no|do not|don['’]t|always|use)\b)|\s(?=instead of|rather than|not (?!use))(?<!(?:do|must|should|is|are) )|(?<=말고|대신|ではなく)/i,
    );
    // "Using X instead of Y" tells of a habit, and orders nothing.
    if (/^using\b/i.test(sentence)) return [];
    const isPlainOrder = withPlain && PLAIN_ORDER.test(clauses[0] ?? '') && !DESCRIBES.test(sentence);
    return clauses.flatMap((clause, at) => {
      const negations = clause.match(AGAINST)?.length ?? 0;
      const isWanted =
        negations === 0 && (FOR.test(clause) || (isPlainOrder && at === 0)) && !WARNING_HEADING.test(heading);
      const subject = negations === 1 || isWanted ? subjectOf(clause) : '';
      if (subject.length < 2 && !/\P{ASCII}/u.test(subject)) return [];
      const others = (negations === 0 ? rivalsOf(subject) : []).map((each) => ({ subject: each, wanted: false }));
      return [{ subject, wanted: negations === 0 }, ...others];
    });
  });
}

/** Longer notes on a project or a reference mostly describe, so only their marked orders count. */
const takesPlainOrders = (content: Content): boolean =>
  !['project', 'reference'].includes(fieldsOf(content).type ?? '') || content.text.length <= SHORT_NOTE;

const read = (statement: Statement, content: Content): Directive[] => {
  const withPlain = takesPlainOrders(content);
  return (withPlain ? /^[^#]/ : SIGN).test(statement.text) ? directivesIn(statement, withPlain) : [];
};

/** The orders against something. Few lines can give one, so these are quick to find. */
export const prohibitionsOf = perStatement([AGAINST, RIVAL_SIGN], (statement, content) =>
  read(statement, content).filter(({ wanted }) => !wanted),
);

export const wishesOf = perStatement(/^[^#]/m, (statement, content) =>
  read(statement, content).filter(({ wanted }) => wanted),
);
