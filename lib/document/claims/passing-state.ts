// Wording by which a note describes a moment: work that was still open, or how things stood. Either is soon overtaken.
import { anyOf } from '../../base/any-of';
import { isReason, NO_LETTER, ownWords, perStatement, type Statement } from '../statements';

export interface PassingState {
  /** `table` is a table's row with a number in it, such as a port, a price or a count. */
  kind: 'open-work' | 'status' | 'superseded' | 'table';
  /** Whether it stands in a heading or the description, and so is what the note is about. */
  isSubject: boolean;
}

/** These mean open work wherever they stand. */
const OPEN_WORK = anyOf(
  String.raw`^[-*+] \[ \]|⏳|🚧|\b(?:todo|tbd|wip)\b|\bnot(?: \w+)? yet\b|\byet to\b|\bin progress\b|\bstill (?:needs?|to|open|missing|pending)\b`,
  String.raw`\b(?:needs?|has|have) to be (?:deployed|built|done|fixed|added|implemented|updated|refactored|merged|migrated)\b`,
  String.raw`\bmust be (?:refactored|rewritten|migrated)\b|\bnext session\b|\b(?:waiting (?:on|for)|blocked on) \w+ to\b`,
  String.raw`[—–(:] ?\**(?:planned|pending|deferred)\b|^${NO_LETTER}*(?:remaining|pending|next|deferred)\**(?::|\.(?!\w))`,
  String.raw`\b(?:fix|change|work|action|update)(?:e?s)? (?:is |are )?(?:needed|required)\b|\bneeds? (?:\w+ ){0,2}(?:cleanup|follow-up)\b`,
  '미완|미구현|미적용|미착수|미해결|아직|진행 ?중|대기 ?중|보류|예정|해야 ?(?:할|함)',
  '未[実対着完解]|まだ|進行中|対応中|保留|予定',
  '尚未|[还還][没沒未]|待[办辦实實完处處]|[进進]行中',
  String.raw`\b(?:non ancora|in sospeso|da (?:fare|implementare|verificare)|aún no|todavía no|por hacer|ainda não|pas encore|noch nicht)(?!\w)`,
);
/** These mean it only as a title. In a sentence they are everyday words. */
const OPEN_WORK_TITLE = anyOf(
  String.raw`\b(?:remaining|pending|ongoing|deferred|outstanding|backlog|roadmap|next steps?|proposed|proposal)\b|^${NO_LETTER}*follow-ups?\b`,
  String.raw`\bopen (?:items?|questions?|issues?|decisions?|work|tasks?)\b|\bwhat['’]s (?:missing|next|left)\b|\bknown issues\b`,
  String.raw`\b(?:required|recommended) (?:solution|fix|changes?)\b|\bfix options\b|\b(?:ready )?to (?:implement|do|build|fix)\b`,
  '남은|다음 (?:단계|작업|할)|할 ?일|후속|과제',
  '残[りっ作タ]|次の(?:ステップ|作業)|今後|課題',
  '下一步|剩[余餘]|[后後][续續]',
  'prossim[io] pass|próximos pass?os|pendi?entes?|prochaines étapes|à faire|nächste Schritte|offene (?:Punkte|Fragen)',
);

/** Words that name work only to say that there is none. */
const NO_WORK = new RegExp(
  anyOf(
    String.raw`\b(?:no|nothing|niente|nessun[ao]?|nada)(?: [^\s.,;:]+){0,2} (?:needed|required|remaining|outstanding|pending|pendi?ente|to do|da fare)\b`,
    String.raw`\bno (?:open|known) \w+|^[^.:]{1,30}:[ *]{0,5}(?:none|nothing)${NO_LETTER}{0,3}$`,
    '(?:남은|후속|미해결|미완료|할 ?일|과제)[^.,;]{0,10}없음|(?:残|未対応|今後|課題)[^。、]{0,8}(?:なし|無し)',
  ),
  'gi',
);

/** A title that names work only to tick it off, to forbid it, or to say how it is done. */
const CLOSED_TITLE = anyOf(
  String.raw`^[#*\s]*[✅✔☑]|[✅✔☑]${NO_LETTER}{0,5}$`,
  String.raw`(?<!\b(?:not|be|when|once|until|if|partly|partially|mostly|half)[ -](?:yet )?)\b(?:done|completed|finished|resolved|shipped)${NO_LETTER}{0,10}$`,
  String.raw`(?<!미)완료됨?[\s*):]{0,10}$|(?<!未)完了(?:済み?)?[\s*):）]{0,10}$|已完成[\s*):）]{0,10}$`,
  String.raw`\b(?:not|never|how|when) to (?:do|build|fix|implement)\b|\bto do instead\b|(?:말아야|안) ?할 ?일`,
);
/** Such a title may name other work too: "Import pending, export done". */
const SEVERAL_PARTS = /[,;/&、]| (?:and|but|vs\.?) /i;
/** The date of a title, such as "(17/7)" or "(Jul 7, 2026)", is no part of its own. */
const DATE_IN_BRACKETS = /\((?:\w{3,9} )?\d[\d\s,./-]{0,12}\)/;

function isClosedTitle(text: string): boolean {
  const title = text.replace(DATE_IN_BRACKETS, '');
  return CLOSED_TITLE.test(title) && !SEVERAL_PARTS.test(title);
}

function listsOpenWork(words: string, isSubject: boolean): boolean {
  const isIn = (text: string): boolean => OPEN_WORK.test(text) || (isSubject && OPEN_WORK_TITLE.test(text));
  return isIn(words) && isIn(words.replace(NO_WORK, ''));
}

const STATUS = anyOf(
  String.raw`\bas of\b|\bcurrently\b|\bat the moment\b|\bright now\b|\bfor now\b|\bso far\b`,
  String.raw`\bcurrent (?:status|state|branch|version|count|total|focus)\b|^${NO_LETTER}*(?:status|current|progress)\**:`,
  String.raw`\b\d[\d,]+\+? (?:tests|suites|entries|records|pages|tools|users|items|tables|endpoints)\b`,
  '현재|현황|\\d ?기준',
  '現在|現状|時点',
  '目前|[当當]前|截至',
);

/** A note that says of itself that it no longer holds. */
const SUPERSEDED = anyOf(
  String.raw`^${NO_LETTER}*(?:(?:status|상태|状[態态]|狀態|ステータス)${NO_LETTER}+)?(?:(?:superseded|obsolete|outdated|deprecated)\b|폐기|대체됨|廃止|已[废廢][弃棄])`,
);
const CALLED_SUPERSEDED = anyOf(
  String.raw`(?:[—–(:;]|\s-) ?${NO_LETTER}{0,3}(?:superseded|obsolete|outdated|폐기|대체됨|廃止|已[废廢][弃棄])`,
);

/** Whether an index line says so of the note that it leads to. */
export const callsSuperseded = (line: string): boolean => CALLED_SUPERSEDED.test(line);

export function passingStatesIn({ text, fenced, heading, inFrontmatter }: Statement): PassingState[] {
  if (fenced || /^[-*+] \[x\]/i.test(text)) return [];
  const words = ownWords(text);
  const isSubject = inFrontmatter || text === heading || /^\*\*[^*]{1,40}\*\*:?$/.test(text);
  const isClosed = isSubject && !inFrontmatter && isClosedTitle(text);
  const kinds = {
    'open-work': !isClosed && listsOpenWork(words, isSubject),
    status: STATUS.test(words) && !isReason(text),
    table: text.startsWith('|') && /\d/.test(text),
    superseded: SUPERSEDED.test(inFrontmatter ? words.slice(words.indexOf(':') + 1) : words),
  };
  return (['open-work', 'status', 'superseded', 'table'] as const).flatMap((kind) =>
    kinds[kind] ? { kind, isSubject } : [],
  );
}

export const passingStatesOf = perStatement(/\S/, passingStatesIn, { withDescription: true });
