// Words that show what a piece of an index is. They only choose defaults, which people can change in the preview.

import { dateSpellingsIn } from '../dates';

const anyOf = (flags: string, ...sources: string[]): RegExp => new RegExp(sources.join('|'), flags);

const LOG_WORD = anyOf(
  'i',
  String.raw`\b(?:(?:change|work|dev)?logs?|progress|journal|diary|history|sessions?|updates|timeline)\b`,
  '로그(?![인아])|진행(?: ?(?:상황|현황))?|일지|이력|세션|작업 ?기록',
  'ログ(?![イア])|進捗|履歴|日誌|日報|日志|进度',
);
const LOG_ENDING = new RegExp(`(?:${LOG_WORD.source})(?: notes| 기록)?\\P{L}*$`, 'iu');
const NUMBERED_SESSION =
  /^[^\p{L}\d]{0,8}(?:(?:session|day|week|sprint|세션) ?#?\d|第?\d{1,4} ?(?:일차|회차|日目|天))/iu;
const RULES_TITLE = anyOf(
  'i',
  String.raw`\b(?:rules?|habits?|preferences?|conventions?|guidelines?|instructions?|polic(?:y|ies)|critical|important)\b`,
  String.raw`\b(?:gotchas|pitfalls|working style)\b`,
  '규칙|원칙|습관|지침|선호|정책|주의|ルール|方針|規約|注意|规则|规范|偏好',
);
const SHOUTED = /\b(?:NEVER|ALWAYS|MUST|DO NOT|DON['’]T)\b/;
const STANDING_ORDER = anyOf(
  'iu',
  String.raw`(?:^|[.:;,!(—–→|] ?|\bso |\band )[^\p{L}\d]{0,6}(?:(?:always|never|do not|don['’]t) |(?:rule|important):)|\bfrom now on\b`,
  '반드시|항상|절대(?! ?(?:경로|값|좌표))|금지|지 ?(?:말 ?것|마라|마세요|말라)',
  '必ず|常に|禁止|絶対に|ないこと|务必|必须|切勿|严禁',
);
const COMMAND = anyOf(
  'iu',
  String.raw`^[^\p{L}\d]{0,6}(?:use|prefers?|avoid|keep|ask|make sure|ensure|remember|only|please|follow|answer|reply|respond|write|run|check|read|before|when|whenever) (?!\d)`,
  String.raw`\b(?:must|should|never|always)\b`,
  '(?:[할쓸둘볼줄킬을를낼길릴] ?것|[하쓰]세요|[해하]라|해야 ?(?:한다|함)|필수|않는다)(?![가-힣])',
  'すること|ください|ないで|べき|不要(?![なでだ])|请',
);

const MAX_READ = 4000;
const opening = (text: string, length: number): string => text.slice(0, length).normalize('NFKC');
const firstDay = (text: string) => dateSpellingsIn(text).find(({ parts }) => parts.day !== undefined);

/** Whether words read as an entry of a log: a day stands near their start, or a session's number. */
export function isDated(words: string): boolean {
  const start = opening(words, 60);
  return NUMBERED_SESSION.test(start) || firstDay(start) !== undefined;
}

/** The same where nothing but marks stands before the day or number. */
export function opensWithDate(words: string): boolean {
  const start = opening(words, 60);
  const day = firstDay(start);
  return NUMBERED_SESSION.test(start) || (day !== undefined && !/\p{L}/u.test(start.slice(0, day.start)));
}

/** Whether a log's first entry is its newest. Without dates to tell by, it is not. */
export function startsWithNewest(first: string, last: string): boolean {
  const [a, b] = [first, last].map((words) => firstDay(opening(words, 60))?.parts);
  if (!a || !b) return false;
  const years = a.year && b.year ? a.year - b.year : 0;
  return (years || (a.month ?? 0) - (b.month ?? 0) || (a.day ?? 0) - (b.day ?? 0)) > 0;
}

/** “Work log” and “Session 3 May” name a log. “Session handling” and “Read this at every session” do not. */
export function namesLog(title: string): boolean {
  const name = opening(title, 200).split(/ [(—–-]|:/, 1)[0] ?? '';
  const match = LOG_WORD.exec(name);
  if (!match || isDated(title)) return match !== null;
  return name.split(' ').length <= 3 && LOG_ENDING.test(name);
}

export const namesRules = (title: string): boolean => RULES_TITLE.test(opening(title, 200)) || isStandingOrder(title);

/** So plainly an instruction that it counts as one even inside a log's entry. */
export function isStandingOrder(words: string): boolean {
  const text = opening(words, MAX_READ);
  return SHOUTED.test(text) || STANDING_ORDER.test(text);
}

/** Generous, because a fact that stays in the index costs less than an instruction that leaves it. */
export const isInstruction = (words: string): boolean =>
  isStandingOrder(words) || COMMAND.test(opening(words, MAX_READ));
