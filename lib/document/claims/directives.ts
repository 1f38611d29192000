import { perStatement, type Statement, sentencesOf } from '../statements';

/** An instruction to do something, or not to. Two conflict only if their subjects are equal word for word. */
export interface Directive {
  subject: string;
  wanted: boolean;
}

const AGAINST =
  /\b(?:never|do not|don['’]t|must not|mustn['’]t|should not|shouldn['’]t|avoid|not|no|instead of|rather than|forbidden|banned)\b|지\s?(?:않|마|말)\S*|금지\S*|말고|대신|안\s?된다|(?:し|わ|か|ら|ま)?ない(?:こと|でください|で)?|(?:し|い)?ません|禁止(?:する)?|ではなく|不要|不得|不能|不准|不可|[别勿]|不(?=使用|用)/gi;
const FOR =
  /\b(?:always|must|should|use[sd]?|prefer|only|write)\b|작성|항상|반드시|무조건|사용|쓴다|쓸 것|필수|必ず|常に|使[ういっ用]|すること|务必|必须|总是|始终|一律/i;
const SIGN = new RegExp(`${AGAINST.source}|${FOR.source}`, 'i');

const FILLER = new Set(
  `always must should use uses used using prefer only please ever we i you it is are be the a an to for with of in as this that our your all
  any project repo here package manager indentation indent important 항상 반드시 무조건 절대 절대로 사용 쓴 쓰 쓸 것 필수 패키지 매니저 들여쓰기`.split(
    /\s+/,
  ),
);
const JAPANESE_FILLER =
  /必ず|常に|絶対に?|使用|使[ういっわ]?|(?:する|します|して)(?:こと|ください)?|パッケージマネージャー?|インデント|务必|必须|总是|始终|一律|请|用/g;

/** Choosing one of a group is a vote against the others. */
const RIVALS = [
  'npm pnpm yarn bun',
  'tab space',
  '탭 스페이스',
  'タブ スペース',
  'jest vitest',
  'english korean japanese',
  '영어 한국어 일본어',
  'single double',
].map((group) => group.split(' '));

/** The subjects that differ from this one only in the choice from a group. */
function rivalsOf(subject: string): string[] {
  const words = subject.split(' ');
  return RIVALS.flatMap((group) => {
    const [chosen, another] = words.filter((word) => group.includes(word));
    if (!chosen || another) return [];
    return group
      .filter((each) => each !== chosen)
      .map((each) => words.with(words.indexOf(chosen), each).sort().join(' '));
  });
}

function stem(word: string): string {
  if (!/\p{sc=Hangul}/u.test(word)) return word.length > 3 ? word.replace(/(?<!s)s$/, '') : word;
  return word.replace(/(?<=.)(?:합니다|하세요|한다|해라|하기|하고|는다|에는|으로|[하할해다은는이가을를에로만도])$/, '');
}

function subjectOf(clause: string): string {
  const text = clause
    .toLowerCase()
    .replace(/\b\d[ -](?=spaces?\b)/, '')
    .replace(AGAINST, ' ')
    .replace(JAPANESE_FILLER, ' ');
  const words =
    text.match(/[a-z\d][a-z\d_.+#-]*[a-z\d+#]|[a-z\d]|\p{sc=Hangul}+|[\p{sc=Katakana}ー]+|\p{sc=Han}+/gu) ?? [];
  const kept = words.filter((word) => !FILLER.has(word) && !/^(?:[은는이가을를에로만도]|으로)$/.test(word)).map(stem);
  return [...new Set(kept.filter((word) => !FILLER.has(word)))].sort().join(' ');
}

export function directivesIn({ text, fenced, heading }: Statement): Directive[] {
  if (fenced || text === heading || text.length > 300 || /^[>|]|^\**(?:why|bad|good|wrong)\b|[:：]\**$/i.test(text))
    return [];
  return sentencesOf(text.replace(/^[\s*+-]*(?:\d+[.)] )?|[*`]/g, '')).flatMap((sentence) => {
    // A condition at the end counts as part of the subject, unless it holds a negation or a clause of its own.
    const condition = /\b(?:if|when)\b.*/i.exec(sentence)?.[0] ?? '';
    if (/[?？]|\b(?:was|were|unless|except)\b/i.test(sentence) || condition.includes(',') || condition.match(AGAINST))
      return [];
    const clauses = sentence.split(
      /[,(—–]\s*(?:and |but )?(?=(?:never|not|no|do not|don['’]t|always|use)\b)|\s(?=instead of|rather than|not (?!use))(?<!(?:do|must|should|is|are) )|(?<=말고|대신|ではなく)/i,
    );
    return clauses.flatMap((clause) => {
      const negations = clause.match(AGAINST)?.length ?? 0;
      const subject = negations === 1 || (negations === 0 && FOR.test(clause)) ? subjectOf(clause) : '';
      if (subject.length < 2 && !/\P{ASCII}/u.test(subject)) return [];
      const others = (negations === 0 ? rivalsOf(subject) : []).map((each) => ({ subject: each, wanted: false }));
      return [{ subject, wanted: negations === 0 }, ...others];
    });
  });
}

export const directivesOf = perStatement(SIGN, directivesIn);
