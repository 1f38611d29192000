// Words that show what a piece of an index is. They only choose defaults, which people can change in the preview.

import { dateSpellingsIn } from '../dates';
import { EVERY_LANGUAGE } from '../lexicon/language';

const { any, part, has } = EVERY_LANGUAGE;

const LOG_ENDING = new RegExp(`${any('logTitles')}(?: ${any('logTitleEndings')})?\\P{L}*$`, 'iu');
const NUMBERED_SESSION = new RegExp(
  String.raw`^[^\p{L}\d]{0,8}(?:${part('beforeEntryNumber')} ?#?\d|\d{1,4} ?${part('afterEntryNumber')})`,
  'iu',
);
const SHOUTED = new RegExp(any('shouted'));
const STANDING_OPENER = new RegExp(
  String.raw`(?:^|[.:;,!(—–→|] ?|${any('clauseOpeners')} )[^\p{L}\d]{0,6}${part('standingOpeners')}`,
  'iu',
);
const COMMAND_OPENER = new RegExp(String.raw`^[^\p{L}\d]{0,6}${part('commandOpeners')} (?!\d)`, 'iu');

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
  return (years || a.month - b.month || (a.day ?? 0) - (b.day ?? 0)) > 0;
}

/** “Work log” and “Session 3 May” name a log. “Session handling” and “Read this at every session” do not. */
export function namesLog(title: string): boolean {
  const name = opening(title, 200).split(/ [(—–-]|:/, 1)[0] ?? '';
  return has('logTitles', name) && (isDated(title) || (name.split(' ').length <= 3 && LOG_ENDING.test(name)));
}

export const namesRules = (title: string): boolean => has('rulesTitles', opening(title, 200)) || isStandingOrder(title);

/** So plainly an instruction that it counts as one even inside a log's entry. */
export function isStandingOrder(words: string): boolean {
  const text = opening(words, MAX_READ);
  return SHOUTED.test(text) || STANDING_OPENER.test(text) || has('standingOrder', text);
}

/** Generous, because a fact that stays in the index costs less than an instruction that leaves it. */
export function isInstruction(words: string): boolean {
  const text = opening(words, MAX_READ);
  return isStandingOrder(words) || COMMAND_OPENER.test(text) || has('commands', text);
}
