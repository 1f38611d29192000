// Signs of what a line of an index is. They only choose defaults, which people can change, so they are kept simple.

import { dateSpellingsIn } from '../dates';

const LOG_TITLE =
  /\b(?:(?:change|work|dev)?logs?|progress|journal|diary|history|sessions?|updates)\b|로그(?![인아])|진행|일지|이력|세션|ログ(?![イア])|進捗|履歴|日誌|日報|日志|进度/i;
const COMMAND =
  /^[\s*+>\d.)_-]*(?:always|never|do not|don['’]t|must|use|prefer|avoid|keep|ask|make sure|remember|important)\b|\b(?:must|never|should)\b|반드시|항상|절대|금지|말 것|할 것|必ず|常に|禁止|しないこと|すること|务必|必须|不要/i;
const STANDING_ORDER =
  /^(?:[-*+] )?[*_]{0,2}(?:always|never|do not|don['’]t|important|rule)\b|^(?:[-*+] )?[^\n]{0,80}(?:반드시|항상|절대|금지|말 것|必ず|常に|禁止|しないこと|务必)/i;
const RULES_TITLE =
  /\b(?:rules?|habits?|preferences?|conventions?|guidelines?|instructions?|polic(?:y|ies))\b|규칙|원칙|습관|지침|선호|ルール|方針|規約|规则/i;

const start = (text: string, length: number): string => text.slice(0, length).normalize('NFKC');

export function isDated(text: string, where: 'anywhere' | 'at-start' = 'anywhere'): boolean {
  const opening = start(text, where === 'anywhere' ? 60 : 400);
  const date = dateSpellingsIn(opening).find(({ parts }) => parts.day !== undefined);
  if (!date || where === 'anywhere') return date !== undefined;
  return /^[\s*+|[(-]*$/.test(opening.slice(0, date.start)) && !opening.includes('.md');
}

export function namesLog(title: string): boolean {
  return LOG_TITLE.test(start(title, 200));
}

export function namesRules(title: string): boolean {
  return RULES_TITLE.test(start(title, 200));
}

/** A line that is so plainly an instruction that it stays even where the text around it moves. */
export function isStandingOrder(text: string): boolean {
  return text.length <= 200 && STANDING_ORDER.test(start(text, 200)) && !isDated(text);
}

export function isCommand(text: string): boolean {
  return COMMAND.test(start(text, 300));
}
