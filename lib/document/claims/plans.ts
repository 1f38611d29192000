// A plan is a date with wording that looks ahead to it. A date that only says when something happened is a record.
import { anyOf } from '../../base/any-of';
import type { Content } from '../../base/content';
import { DAY_MS, localDay } from '../../base/days';
import { DATE_SIGN, findDates, type WrittenDate } from '../dates';
import { fieldsOf } from '../parse';
import { findRelativeDates, RELATIVE_DATE_SIGN } from '../relative-dates';
import { ownWords, perStatement, type Statement, sentencesOf } from '../statements';

export type Plan = WrittenDate;

/** Words that look ahead to a date which follows in the same clause. */
const AHEAD_OF_DATE = anyOf(
  String.raw`\b(?:will|going to|plans? to|planned|upcoming|todo|deadline|due(?! to)|eta|no later than|freeze)\b`,
  String.raw`\b(?:schedul(?:e|ed)\W{1,4}(?:for|on|at)?|expir(?:es|y|ing)|valid|revisit|remind(?:er)?|follow-up|renew|reapply)\b`,
  String.raw`\b(?:target(?:ing| date| release| launch| is| for)|launch(?:es|ing)|ships|ends|closes|opens|begins|kicks off|go(?:es|ing)[ -]live)\b`,
  '마감(?:은|일|:)|기한|만료|일정|스케줄|목표',
  '締め?切|期限|納期|予定日',
  '[计計][划劃](?!任[务務])|[预預][计計]|[将將][于於在]|定[于於]|截止',
);
/** The same for words that follow the date, as in Korean, Japanese and Chinese. */
const AFTER_DATE = anyOf(
  '^\\S{0,2} ?(?:까지(?!의)|마감|만료)|예정|할 것|계획이',
  '^まで(?!の)|予定|^[がに]?(?:締め?切|期限)',
  '^ ?(?:之?前|到期|截止)',
  String.raw`^\W{0,4}(?:deadline|cutover|reapply|will)\b`,
);
/** These look ahead only directly before the date, and not in "closed by" or "created before". */
const JUST_BEFORE = anyOf(
  String.raw`(?<!(?:ed|en|ilt|ade) (?:\w+ )?)\b(?:by|before|until|till)(?: the)?(?: end of)?(?: \w+day,?)?\s[~*]*$`,
  String.raw`\b(?:launch|release|target|cutover|when|schedule)(?: date)?\**:\**\s[~*]*$`,
);

const PAST = anyOf(
  String.raw`\b(?:was|were|had|did|saw|ran|took|originally|done|finished|completed|shipped|released|launched|merged|ended)\b`,
  String.raw`\b(?:expired|lifted|met|missed|cancell?ed|unscheduled|postponed|happened|used|passed|resolved|fixed|lasted)\b|✅|✓`,
  '완료|끝[났남냈]|(?<!예정|계획|확정|연기|변경)됨|종료[됐됨되]|취소|[았었였했됐렸쳤웠켰왔갔냈](?:다|음|습|고|으|지|는|어)',
  '完了|済み?|終了し|中止|[しっれい]た(?:[。.、\\s]|$)|でした',
  '已经?|完成了|了[。.]',
);
/** Forms of the words above that are not past: "will be done", "the fixed build", "완료 예정". */
const NOT_PAST =
  /\b(?:be|get|is|are) \w+|\b(?:the|an?|our|my|its|their) (?:\w+ly )?\w+ed\b|완료\s?(?:예정|목표|해야|할)|完了(?:予定|させる|する)/gi;

/** In brackets, a date mostly says when the words before it were written. These words are the exception. */
const DEADLINE = /(?:deadline|due|expires|마감|기한|締め?切|期限|截止)\W{0,3}$/i;

/** A date between these says when something was written or decided, or which version is meant. */
const STAMP_BEFORE =
  /(?:\b(?:as of|since|from|after|updated?|added|written|recorded|noted|decided|confirmed|verified|checked|found|set|said|agreed|created|paused|deferred|version|api|v)(?: on| at| up)?\**:?\**\s?(?:\w{3} )?|截至)$/i;
const STAMP_AFTER = /^\s?(?:기준|현재|부터|까지의|までの|時点|現在|から|以降|起|버전|版|사용자|지시|결정|확인|수정)/;

/** This is a stamp even where the file's time is earlier, as a link's or an old copy's can be. */
const OBSERVED_ON = /[(（](?:last )?(?:measured|tested|observed|verified|checked|updated|recorded)(?: on)?:? $/i;

/** "It was arranged to" is past in form, and with a day to come it is the usual way to state a plan. */
const ARRANGED = /기로 ?(?:했|하였)|ことに(?:した|なった)/g;
const RUNNING_PERIOD = /^(?:이번|今)/;

const RECURRING = /\b(?:every|each) (?:year|month|week|day)|annual|yearly|매[년해달주]|毎[年月週]|每[年月周]/i;
const FINISHED_SECTION = /\b(?:done|completed|history|log|timeline)\b|완료|이력|完了|履歴/i;
const CLAUSE_END = /, (?:so|but|and|because|which means) | [—–] /;
const REACH = 70;

/** Whether a line opens with a date, as a log's entry does, or tells what happened on one. */
function isRecord(text: string, [first]: readonly WrittenDate[]): boolean {
  if (!first) return false;
  const [before, after] = [text.slice(0, first.start), text.slice(first.start + first.written.length)];
  if (/^[\s#*+|-]*(?:session )?$/i.test(before)) return /^(?:[, ]+\d\d?:\d\d[^:]{0,8})?\**\s?[:：|—–-]/.test(after);
  return /^\W*(?:why\W+)?on $/i.test(before) && !/^,? (?:\w+ ){1,2}will\b/i.test(after);
}

function looksAhead(sentence: string, date: WrittenDate, isAfterWriting: boolean): boolean {
  const before = sentence.slice(0, date.start).split(CLAUSE_END).at(-1) ?? '';
  const after = sentence.slice(date.start + date.written.length).split(CLAUSE_END)[0] ?? '';
  const rest = isAfterWriting && !RUNNING_PERIOD.test(date.written) ? after.replace(ARRANGED, '') : after;
  if (PAST.test(`${before} ${rest}`.replace(NOT_PAST, '')) || OBSERVED_ON.test(before)) return false;
  const beforeBracket = /^[)）\]]/.test(after) ? /^(.*)[(（[]$/.exec(before.slice(-REACH))?.[1] : undefined;
  if (beforeBracket !== undefined) return DEADLINE.test(beforeBracket);
  // A writer cannot record a day that has not come.
  if (isAfterWriting) return true;
  if (STAMP_BEFORE.test(before) || STAMP_AFTER.test(after)) return false;
  const [, outside, inside] = /^(.*)[(（]([^()（）]*)$/.exec(before.slice(-REACH)) ?? [];
  const nearby = outside === undefined || DEADLINE.test(outside) ? before.slice(-REACH) : (inside ?? '');
  // "Before the 1 May rename" places something in the past.
  if (/\bbefore (?:the )?$/i.test(before) && /^ [a-z]/.test(after)) return AHEAD_OF_DATE.test(nearby);
  return JUST_BEFORE.test(nearby) || AHEAD_OF_DATE.test(nearby) || AFTER_DATE.test(after.slice(0, REACH));
}

/** "Tomorrow" looks ahead by itself, unless it stands in a general remark such as "what you skip costs you tomorrow". */
const GENERAL_REMARK =
  /\b(?:if|whether|would|could|might|may|can|you|your|e\.g|like|never|always|when)\b|^\W*why\b|[이하으되]면|たら|なら|如果/i;

function plansInSentence(sentence: string, written: readonly WrittenDate[], writtenAt: number): Plan[] {
  const found = findRelativeDates(sentence, writtenAt);
  const relative = found.length > 0 && GENERAL_REMARK.test(sentence) ? [] : found;
  // A day's margin allows for time zones. A date without a year that seems far ahead may be last year's.
  const isAfterWriting = ({ firstDay, inferred }: Plan): boolean =>
    firstDay > localDay(writtenAt + DAY_MS) && (!inferred || firstDay < localDay(writtenAt + 45 * DAY_MS));
  const ahead = [
    ...written.filter((date) => looksAhead(sentence, date, isAfterWriting(date))),
    // "In 30 days" is as often how long something took.
    ...relative.filter((date) => looksAhead(sentence, date, !/^in /i.test(date.written))),
  ];
  // A span of days is over when its last is.
  const last = [...ahead, ...written].sort((a, b) => a.day.localeCompare(b.day)).at(-1);
  return ahead.length > 0 && last ? [last] : [];
}

/** The plans on a line, each with its last day. */
export function plansIn({ text, fenced, heading }: Statement, writtenAt: number): Plan[] {
  if (fenced || RECURRING.test(text) || /^[\s*+-]*\[x\]/i.test(text) || FINISHED_SECTION.test(heading)) return [];
  const words = ownWords(text);
  const dates = findDates(words, writtenAt);
  if (isRecord(words, dates)) return [];
  return sentencesOf(words).flatMap((sentence) =>
    plansInSentence(sentence, sentence === words ? dates : findDates(sentence, writtenAt), writtenAt),
  );
}

/** A file's time can be later than its writing, as after a copy. That only makes a plan expire later. */
const writtenAtOf = (content: Content): number => fieldsOf(content).modified ?? (content.mtimeMs || Date.now());

const SIGNS = [new RegExp(DATE_SIGN, 'i'), RELATIVE_DATE_SIGN];

export const plansOf = perStatement(SIGNS, (statement, content) => plansIn(statement, writtenAtOf(content)), {
  withDescription: true,
});
