// What the words around a mention say of it. A line that tells of a removal is right to name what is gone.
import { type Content, perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { codeSpansIn } from '../code';
import { findDates } from '../dates';
import { documentOf } from '../model';
import { type SourceLine, wordsOf } from '../source-lines';
import { NOT_PRESENT, sentencesOf } from '../statements';
import { type Mention, mentionsOf } from './mentions';

const MARK = '\uE000';
const CODE = '\uE001';
const FROM_MARK = new RegExp(`${MARK}.*`);
/** How many characters to each side of a mention can speak of it. */
const REACH = 140;
const MAX_LINES_UP = 40;

const GONE =
  /\b(?:removed|deleted|renamed|moved|relocated|replace[sd]|replacing|dropped|retired|deprecated|superseded?s?|obsolete|gone|killed|eliminated|reverted|archived|merged into|folded into|split into|extracted from|migrated from|ported from|no longer|no more|any ?more|formerly|former|previously|used to (?:be|live|have)|dead code|unused|(?:does|do|did)(?: not|n['’]t) exist|(?:is|are) no|removal|deletion)\b|삭제|제거|폐기|폐지|없[앴앤어다음]|옮[겼김긴]|대체|개명|이름.{0,3}(?:변경|바[꿨꾸뀌])|더 이상|예전|削除|廃止|撤去|存在しない|移動|移行|改名|リネーム|名[前称]?.?変更|置き?換|以前は|删除|刪除|移除|废弃|弃用|不存在|不再|重命名|已?迁移|移[至到]|替[换代]|取代/i;
/** The same in Italian, Spanish, Portuguese, French, German and Russian. */
const GONE_IN_EUROPE =
  /(?<!\p{L})(?:rimoss|cancellat|eliminat|rinominat|sostituit|spostat|dismess|eliminad|borrad|renombrad|reemplazad|removid|renomead|substitu[ií]d|supprimé|renommé|remplacé|déplacé|entfernt|gelöscht|umbenannt|ersetzt|verschoben|удал[её]н|переименован|замен[её]н|non esiste più|ya no|não existe mais|n['’]existe plus|nicht mehr)/iu;
/** "Handles deleted users" says what a file is for. After a mention, such a word before a noun is about that noun. */
const OF_OTHER_THINGS = new RegExp(
  [
    String.raw`(?<=\b(?:[a-z]{2,}s|for|of|all) (?:the |all )?)(?<!\b(?:was|has|gets|as|its|this) (?:the |all )?)(?:deleted|removed|moved|renamed|archived|dropped|unused) (?!(?:file|folder|script|function|module|helper|component|import|export|test|version|copie|thi|it|a|plu)s?\b)(?=[a-z]+s\b)`,
    '(?:삭제|제거|폐기)된 (?!파일|폴더|스크립트|함수|코드|모듈|것|상태|지|뒤|후|이)(?=[가-힣])',
    String.raw`削除(?:済みの|された)(?!ファイル|フォルダ|スクリプト|関数|コード|後|時)(?=[\p{sc=Han}\p{sc=Katakana}])`,
  ].join('|'),
  'gu',
);
/** These speak only of what follows them at once. */
const GONE_BEFORE = new RegExp(
  String.raw`(?:\b(?:old|legacy|original|earlier|previous|was|were|instead of|rather than|not|no|remove|delete|drop|rename|move|replace)\b|기존|이전|(?<![가-힣])구|旧|元の|原来?的?)(?:[\s:：*(,/+${CODE}]|\b(?:the|a|an|and|or|in|at|called|named|file|folder|script)\b){0,12}${MARK}`,
  'i',
);
const FORBIDDEN = new RegExp(
  String.raw`\b(?:(?:never|don['’]t|do not|must not|stop) (?:re-?)?(?:us(?:e|ing)|call|import|create|add|introduce|run|reference|restore|bring|look)|avoid)\b[^.;—]{0,60}${MARK}|${MARK}.{0,30}(?:must not be used|사용하지|쓰지 ?(?:말|마|않)|사용 ?금지|대신|使わない|使用しない|使用禁止|ではなく|の代わり)|(?:不要|禁止|请勿|不得)再?(?:使?用|调用).{0,20}${MARK}`,
  'i',
);
/** `old` → `new`, with nothing else in the chain. */
const ARROW = new RegExp(String.raw`(?<!(?:→|->)[\s*]*)${MARK}[\s*]*(?:→|->|=>|⇒)[\s*]*${CODE}(?![\s*]*(?:→|->))`);
const ELSEWHERE =
  /\b(?:ssh|scp|rsync|server|remote|vps|ec2|host|prod(?:uction)?|staging|container|docker|pod|vm|ci|runner|bucket|s3|upstream|branch|(?:other|another|separate|sibling|their) (?:repo\w*|project|machine)|laptop|device|url|endpoint|route|GET|POST)\b|서버|원격|컨테이너|브랜치|다른 (?:저장소|레포|프로젝트)|サーバ|リモート|本番|コンテナ|ブランチ|服务器|远程|容器/i;
const PAST_WORK =
  /\b(?:added|created|built|fixed|implemented|updated|changed|wrote|rewrote|shipped|completed?|done|refactored)\b|완료|추가|수정|구현|完了|追加|修正|実装|完成|新增|修复/i;

const continues = (line?: SourceLine): line is SourceLine => line?.kind === 'text';
const isProse = (line?: SourceLine): line is SourceLine => ['text', 'item', 'quote'].includes(line?.kind ?? '');

const mentionsByLine = perContent((content) => groupBy(mentionsOf(content), ({ line }) => line));

/** A line with each code span or path as one sign, so that `removed.ts` says nothing. */
function wordsIn(content: Content, line: SourceLine, mention?: Mention): string {
  const paths = (mentionsByLine(content).get(line.number) ?? []).filter(
    (each) => each.kind === 'path' || each === mention,
  );
  const spans = [
    ...codeSpansIn(line.text),
    ...paths.map(({ start, end }) => [start - line.start, end - line.start] as const),
  ];
  const column = mention ? mention.start - line.start : -1;
  let [words, at] = ['', line.prefix.length];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start < at) continue;
    words += line.text.slice(at, start) + (start <= column && column < end ? MARK : CODE);
    at = end;
  }
  return (words + line.text.slice(at)).normalize('NFC');
}

/** The sentence around a mention, which may be wrapped over lines. */
function sentenceOf(content: Content, mention: Mention): string {
  const { lines } = documentOf(content);
  const [above, line, below] = [-2, -1, 0].map((shift) => lines[mention.line + shift]);
  if (!line) return '';
  const text = [
    continues(line) && isProse(above) ? wordsIn(content, above) : '',
    wordsIn(content, line, mention),
    isProse(line) && continues(below) ? wordsIn(content, below) : '',
  ].join(' ');
  const at = text.indexOf(MARK);
  return sentencesOf(text.slice(Math.max(0, at - REACH), at + REACH)).find((each) => each.includes(MARK)) ?? '';
}

/** The lines that a line stands under: the list items around it, a line that ends in a colon, a table's head, its heading. */
function leadInsOf(content: Content, number: number): SourceLine[] {
  const { lines, sections } = documentOf(content);
  const own = lines[number - 1];
  const heading = lines[(sections.findLast(({ line }) => line < number)?.line ?? 0) - 1];
  const leadIns: SourceLine[] = [];
  let indent = own?.indent ?? 0;
  for (const line of lines.slice(Math.max(heading?.number ?? 0, number - MAX_LINES_UP), number - 1).reverse()) {
    if (line.kind === 'table-head' || (line.kind === 'item' && line.indent < indent)) leadIns.push(line);
    if (line.kind === 'item') indent = Math.min(indent, line.indent);
    if (line.kind !== 'text' || line.indent > 0) continue;
    if (own?.kind !== 'text' && /(?:[:：]\**|\*\*)\s*$/.test(line.text)) leadIns.push(line);
    break;
  }
  return heading ? [...leadIns, heading] : leadIns;
}

/** Whether the text itself says that the thing was removed or renamed, or must not be used. */
export function saysGone(content: Content, mention: Mention, whole = sentenceOf(content, mention)): boolean {
  const sentence = whole.replace(FROM_MARK, (rest) => rest.replace(OF_OTHER_THINGS, ''));
  if ([GONE, GONE_IN_EUROPE, GONE_BEFORE, FORBIDDEN, ARROW].some((pattern) => pattern.test(sentence))) return true;
  return leadInsOf(content, mention.line).some((line) => {
    const words = wordsIn(content, line).slice(-REACH);
    const last = sentencesOf(words).at(-1) ?? '';
    return GONE.test(last) || GONE_IN_EUROPE.test(last) || /^\W*(?:old|legacy|before)\b/i.test(words);
  });
}

/** Whether the mention is part of a dated account of past work, which stays true of its day. */
export function isInRecord(content: Content, mention: Mention): boolean {
  const own = documentOf(content).lines[mention.line - 1];
  if (!own) return false;
  const opensWithDate = (line: SourceLine): boolean =>
    findDates(wordsOf(line).slice(0, REACH)).some(({ start }) => start < (line.kind === 'heading' ? REACH : 20));
  const lines = [own, ...leadInsOf(content, mention.line)];
  return lines.some(opensWithDate) && lines.some((line) => PAST_WORK.test(wordsIn(content, line)));
}

/** Whether the sentence plainly says that the thing is here: not planned, optional, an example or on another machine. */
export function saysPresent(content: Content, mention: Mention): boolean {
  const sentence = sentenceOf(content, mention);
  return (
    !NOT_PRESENT.test(sentence) &&
    !(mention.kind === 'path' && ELSEWHERE.test(sentence)) &&
    !saysGone(content, mention, sentence)
  );
}
