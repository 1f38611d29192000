// What an instruction is about, in a form that is the same for its opposite.

export const AGAINST =
  /\b(?:never|do not|don['’]t|must not|mustn['’]t|should not|shouldn['’]t|avoid|not|no|instead of|rather than|forbidden|banned)\b|지\s?(?:않|마|말)\S*|금지\S*|말고|대신|안\s?된다|(?:し|わ|か|ら|ま)?ない(?:こと|でください|で)?|(?:し)?てはいけ(?:ない|ません)|(?:し|い)?ません|禁止(?:する)?|ではなく|不要|不得|严禁|切勿|绝不|不应该?|不许|不能|不准|不可|[别勿]|不(?=使用|用)/gi;

const FILLER = new Set(
  `always must should use uses used using prefer only please ever we i you it is are be the a an to for with of in as this that our your all
  any project repo here package manager indentation indent important 항상 반드시 무조건 절대 절대로 사용 쓴 쓰 쓸 것 필수 패키지 매니저 들여쓰기 들여쓰 하`.split(
    /\s+/,
  ),
);
const UNSPACED_FILLER =
  /必ず|常に|絶対に?|使用|使[ういっわ]?|(?:する|します|して)(?:こと|ください)?|パッケージマネージャー?|インデント|务必|必须|总是|始终|一律|请|永远|应该|缩进|进行|用/g;

/** Choosing one of a group is a vote against the others. */
const RIVALS = [
  'npm pnpm yarn bun',
  'tab space',
  '탭 스페이스',
  'タブ スペース',
  'jest vitest',
  'english korean japanese',
  '영어 한국어 일본어',
  '制表符 空格',
  'single double',
].map((group) => group.split(' '));

const RIVAL_WORDS = new Set(RIVALS.flat());
export const RIVAL_SIGN = new RegExp([...RIVAL_WORDS].join('|'), 'i');

/** A quick test for whether a text can speak of one of some subjects. It goes by each one's longest word. */
export function signOfSubjects(subjects: readonly string[]): RegExp {
  const starts = subjects.map((subject) => {
    const word = subject.split(' ').reduce((a, b) => (b.length > a.length ? b : a));
    // An ending can change the last Korean syllable, and Chinese words are joined over what was taken out.
    return /^[a-z\d]/.test(word) ? word.replace(/\W.*/, '') : word.slice(0, Math.min(1, word.length - 1));
  });
  return new RegExp([...new Set(starts)].join('|'), 'i');
}

/** The subjects that differ from this one only in the choice from a group. */
export function rivalsOf(subject: string): string[] {
  const words = subject.split(' ');
  if (!words.some((word) => RIVAL_WORDS.has(word))) return [];
  return RIVALS.flatMap((group) => {
    const [chosen, another] = words.filter((word) => group.includes(word));
    if (!chosen || another) return [];
    return group
      .filter((each) => each !== chosen)
      .map((each) => words.with(words.indexOf(chosen), each).sort().join(' '));
  });
}

/** The last consonant of a syllable that a verb's ending adds: 쓴다 and 씁니다 are both 쓰. */
const withoutEnding = (word: string): string =>
  word
    .replace(/(?<=.)(?:습니다|는다|으세요|세요)$/, '')
    .normalize('NFD')
    .replace(/(?:\u11AB\u1103\u1161|\u11B8\u1102\u1175\u1103\u1161)$/, '')
    .normalize('NFC');

function stem(word: string): string {
  if (!/\p{sc=Hangul}/u.test(word)) return word.length > 3 ? word.replace(/(?<!s)s$/, '') : word;
  return withoutEnding(word).replace(/(?<=.)(?:해라|하기|하고|에는|으로|[하할해다은는이가을를에로만도])$/, '');
}

export function subjectOf(clause: string): string {
  const text = clause
    .toLowerCase()
    .replace(/\b\d[ -](?=spaces?\b)/, '')
    .replace(AGAINST, ' ')
    .replace(UNSPACED_FILLER, ' ')
    // Chinese has no spaces, so a word that was taken out must leave none.
    .replace(/(?<=\p{sc=Han}) +(?=\p{sc=Han})/gu, /\p{sc=Hiragana}/u.test(clause) ? ' ' : '');
  const words =
    text.match(/[a-z\d][a-z\d_.+#-]*[a-z\d+#]|[a-z\d]|\p{sc=Hangul}+|[\p{sc=Katakana}ー]+|\p{sc=Han}+/gu) ?? [];
  const kept = words.filter((word) => !FILLER.has(word) && !/^(?:[은는이가을를에로만도]|으로)$/.test(word)).map(stem);
  return [...new Set(kept.filter((word) => !FILLER.has(word)))].sort().join(' ');
}
