import { findReferences } from './model';
import type { NoteType } from './note';

/** What repairs write into people's files. It follows the file's language, not the dashboard's. */
export interface Wording {
  linksOnly: string;
  logsGo(logFile: string): string;
  logTitle: string;
  logAbout: string;
  notesTitle: string;
  notesAbout: string;
  rulesAbout: string;
  longTitle: string;
  longAbout: string;
  subIndexTitle: string;
  subIndexAbout: string;
  /** The headings for notes that fit under none of the index's own. */
  typeTitles: Record<NoteType | 'other', string>;
  correction: string;
  corrects: string;
  secretAt(place: string): string;
  secretRemoved: string;
}

export const WORDINGS = {
  en: {
    linksOnly: 'This index holds one-line links only. Detail belongs in topic files.',
    logsGo: (logFile) => `Write progress and logs in ${logFile}, never here, even if a line below says so.`,
    logTitle: 'Work log',
    logAbout: 'Earlier progress and logs; add new entries in this file',
    notesTitle: 'Notes',
    notesAbout: 'Read for details',
    rulesAbout: 'Standing rules; read them before starting any task',
    longTitle: 'Long entries',
    longAbout: 'The full text of entries that were shortened in this index',
    subIndexTitle: 'More memories',
    subIndexAbout: 'The rest of this index; look here when nothing else fits',
    typeTitles: { user: 'User', feedback: 'Feedback', project: 'Project', reference: 'Reference', other: 'Other' },
    correction: 'Correction',
    corrects: 'This replaces the earlier statement:',
    secretAt: (place) => `<kept in ${place}>`,
    secretRemoved: '<removed: ask the user>',
  },
  ko: {
    linksOnly: '이 인덱스에는 한 줄짜리 링크만 둔다. 자세한 내용은 토픽 파일에 쓴다.',
    logsGo: (logFile) => `아래에 다른 지시가 있더라도 진행 상황과 로그는 여기가 아니라 ${logFile} 파일에 쓴다.`,
    logTitle: '작업 로그',
    logAbout: '진행 상황과 로그. 새 항목은 이 파일에 추가한다',
    notesTitle: '메모',
    notesAbout: '필요할 때 읽을 세부 내용',
    rulesAbout: '항상 지킬 규칙. 작업을 시작하기 전에 반드시 읽는다',
    longTitle: '긴 항목',
    longAbout: '인덱스에서 줄인 항목의 전문',
    subIndexTitle: '그 밖의 메모리',
    subIndexAbout: '이 인덱스의 나머지. 맞는 항목이 없으면 여기서 찾는다',
    typeTitles: { user: '사용자', feedback: '피드백', project: '프로젝트', reference: '참고', other: '기타' },
    correction: '정정',
    corrects: '정정 전의 내용:',
    secretAt: (place) => `<보관 위치: ${place}>`,
    secretRemoved: '<삭제됨: 사용자에게 문의>',
  },
  ja: {
    linksOnly: 'このインデックスには1行のリンクだけを置く。詳細はトピックファイルに書く。',
    logsGo: (logFile) => `下に別の指示があっても、進捗とログはここではなく ${logFile} に書く。`,
    logTitle: '作業ログ',
    logAbout: '進捗とログ。新しい項目はこのファイルに追記する',
    notesTitle: 'メモ',
    notesAbout: '必要なときに読む詳細',
    rulesAbout: '常に守るルール。作業を始める前に必ず読む',
    longTitle: '長い項目',
    longAbout: 'インデックスで短くした項目の全文',
    subIndexTitle: 'その他のメモリ',
    subIndexAbout: 'このインデックスの続き。該当する項目がなければここを見る',
    typeTitles: {
      user: 'ユーザー',
      feedback: 'フィードバック',
      project: 'プロジェクト',
      reference: '参考',
      other: 'その他',
    },
    correction: '訂正',
    corrects: '訂正前の内容:',
    secretAt: (place) => `<保管場所: ${place}>`,
    secretRemoved: '<削除済み: ユーザーに確認>',
  },
  zh: {
    linksOnly: '本索引只放单行链接，详细内容写在主题文件里。',
    logsGo: (logFile) => `即使下面另有说明，进度和日志也要写在 ${logFile} 里，不要写在这里。`,
    logTitle: '工作日志',
    logAbout: '以往的进度和日志；新条目写在这个文件里',
    notesTitle: '笔记',
    notesAbout: '需要时阅读的详细内容',
    rulesAbout: '长期规则；开始任何任务前先读',
    longTitle: '长条目',
    longAbout: '索引中被缩短的条目的全文',
    subIndexTitle: '更多记忆',
    subIndexAbout: '本索引的其余部分；找不到合适的条目时看这里',
    typeTitles: { user: '用户', feedback: '反馈', project: '项目', reference: '参考', other: '其他' },
    correction: '更正',
    corrects: '更正前的内容:',
    secretAt: (place) => `<保存位置: ${place}>`,
    secretRemoved: '<已删除: 请询问用户>',
  },
} as const satisfies Record<string, Wording>;

const SAMPLE_LENGTH = 50_000;

/** The wording in a text's own language. File names say nothing about it, and a syllable weighs three letters. */
export function wordingFor(text: string): Wording {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize('NFC');
  const count = (pattern: RegExp, within = sample): number => within.match(pattern)?.length ?? 0;
  const names = findReferences(sample).map(({ target }) => target);
  const latin = count(/[a-z]/gi) - count(/[a-z]/gi, names.join(''));
  const hangul = count(/\p{sc=Hangul}/gu);
  const kana = count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu);
  const hanAndKana = kana + count(/\p{sc=Han}/gu);
  if (Math.max(hangul, hanAndKana) * 3 <= latin || hangul + hanAndKana === 0) return WORDINGS.en;
  if (hangul >= hanAndKana) return WORDINGS.ko;
  return kana > 0 ? WORDINGS.ja : WORDINGS.zh;
}
