import type { Content } from '../../base/content';
import { DATE_SIGN, findDates, type WrittenDate } from '../dates';
import { fieldsOf } from '../parse';
import { perStatement, type Statement, sentencesOf } from '../statements';

const PLAN =
  /\b(?:until|till|deadline|due(?! to)|no later than|scheduled?|planned|plans? to|planning|will|going to|eta|expir(?:es|y|ing)|target(?:ing)? (?:date|release|launch|is|for)|targeting|upcoming|freeze|launch(?:es|ing)|ships|ends|begins|starts|kicks off|goes live|go-live|todo)\b|예정|까지|마감|기한|계획|목표|만료|일정|스케줄|할 것|予定|までに?|締め?切|期限|計画|目標|納期|截止|[计計][划劃](?!任[务務])|预计|預計|将于|將於|[之日]前|到期|定于/i;
/** These make a plan only directly before a date. */
const LEAD =
  /(?:\b(?:by|before|through)(?: the)?(?: end of)?(?: \w+day,?)?|\b(?:launch|release|target|cutover|go-live)(?: date)?\**:\**)\s[*`]*$/i;
const PAST =
  /\b(?:was|were|had|did|done|finished|completed|shipped|released|launched|merged|ended|expired|lifted|met|missed|cancell?ed|postponed|happened|ran|used|passed|resolved|fixed|lasted|took)\b|\[x\]|✅|✓|완료|끝[났남]|(?<!예정|계획|확정|연기|변경)됨|종료[됐됨되]|취소|[았었였했됐렸쳤웠켰왔갔냈](?:다|음|습|고|으|지|는|어)|完了|済み?|終了し|中止|[しっれい]た(?:[。.、\s]|$)|でした|已经?|完成了|了[。.]/i;
/** A date after these says when the note was written, or which version is meant. */
const STAMP =
  /(?:\b(?:as of|since|from|updated?|added|written|recorded|noted|decided|confirmed|verified|checked|said|agreed|created|version|api|v)(?: on| at)?\**:?\**\s?|截至|[(（[])$/i;

/** So does a date that the sentence gives to a decision: "On 1 March we decided that we will…". */
const DECIDED = /^,?\s(?:\w+\s){1,3}(?:decided|agreed|chose|said|announced|confirmed|noted|asked|told)\b/i;

/** A plan in another clause is not the date's: "It ended in May, so we will…". */
const CLAUSE_END = /, (?:so|but|and|because|which means) /;

const STAMPED = /^\s?(?:기준|현재|부터|까지의|までの|時点|現在|から|以降|起|버전|版)/;

/** The plans on a line, each with its last day. A record of the past is none. */
export function plansIn({ text, fenced, heading }: Statement, writtenAt?: number): WrittenDate[] {
  if (fenced || !(PLAN.test(text) || /\b(?:by|before|through|launch|release|target|cutover)\b/i.test(text))) return [];
  if (/\b(?:every|each) year|annual|yearly|매년|매해|毎年|每年/i.test(text)) return [];
  if (/^[\s*+-]*\[x\]/i.test(text) || /\b(?:done|completed|history|log)\b|완료|完了/i.test(heading)) return [];
  return sentencesOf(text).flatMap((sentence, at) => {
    if (
      PAST.test(
        sentence
          .replace(/\b(?:be|get|is due to be) \w+/gi, '')
          .replace(/완료\s?(?:예정|목표|해야|할)|完了(?:予定|させる|する)/g, ''),
      )
    )
      return [];
    const all = findDates(sentence, writtenAt);
    const dates = all.filter(({ start, written }) => {
      const [before, after] = [sentence.slice(0, start), sentence.slice(start + written.length)];
      if (LEAD.test(before)) return true;
      const clause = before.split(CLAUSE_END).at(-1) + written + after.split(CLAUSE_END)[0];
      const opensEntry = at === 0 && /^[\s#*+|-]*$/.test(before) && /^\**\s?[:：|—–-]/.test(after);
      const isAside = /[(（[]$/.test(before) && PLAN.test(before.slice(-14));
      return (
        PLAN.test(clause) &&
        (isAside || !STAMP.test(before)) &&
        !STAMPED.test(after) &&
        !opensEntry &&
        !(/^\W*(?:on\s)?$/i.test(before) && DECIDED.test(after))
      );
    });
    const last = all.toSorted((a, b) => a.day.localeCompare(b.day)).at(-1);
    return dates.length > 0 && last ? [last] : [];
  });
}

/** A project note without a date of its own was written no later than its file, which can only make a plan seem later. */
function writtenAtOf(content: Content): number | undefined {
  const { modified, type } = fieldsOf(content);
  return modified ?? (type === 'project' ? content.mtimeMs : undefined);
}

export const plansOf = perStatement(DATE_SIGN, (statement, content) => plansIn(statement, writtenAtOf(content)));
