import { perStatement, type Statement, sentencesOf } from '../statements';

export interface StateClaim {
  /** A systemd unit, or a name in backticks. */
  subject: string;
  state: 'enabled' | 'disabled';
}

const SUBJECT = /[\w@.-]{1,100}\.(?:service|timer|socket|path|mount)\b|(?<=`)[\w@.-]{2,100}(?=`)/g;
const OFF =
  /\b(?:disabled|(?:not|n['’]t|no longer) enabled|(?:turned|switched|is) off)\b|비활성|꺼져|꺼진|꺼 ?[두둔뒀]|無効|禁用|停用|未启用/i;
const ON = /\b(?:enabled|(?:turned|switched) on)\b|활성|켜져|켜진|켜 ?[두둔뒀]|有効|启用|啟用/i;
const UNSURE =
  /\b(?:if|when|whether|unless|until|once|before|was|were|should|must|can|could|may|will|would|by default|ensure|check|not disabled|(?:in|on|for) (?!this\b|boot\b|startup\b|purpose\b|\d)\w+)\b|is-enabled|[?？]|[하되이으]면|려면|경우|[었였]|에서는?|확인|해야|場合|なら|たら|では|だった|確認|如果|是否/i;

/** Says that one named thing is on or off now, with no condition. */
export function statesIn({ text, fenced }: Statement): StateClaim[] {
  if (fenced) return [];
  return sentencesOf(text).flatMap((sentence): StateClaim[] => {
    const subjects = [...new Set(sentence.match(SUBJECT))].filter((each) => !/^(?:en|dis)abled$/.test(each));
    const words = sentence.replace(SUBJECT, (name) => (subjects.includes(name) ? ' ' : name));
    const [off, on] = [OFF.test(words), ON.test(words.replace(new RegExp(OFF, 'gi'), ''))];
    if (!subjects[0] || subjects.length > 1 || off === on || UNSURE.test(words)) return [];
    const isDenied = /지 않|아니|ではない|ていない/.test(words);
    return [{ subject: subjects[0], state: off !== isDenied ? 'disabled' : 'enabled' }];
  });
}

export const statesOf = perStatement(
  /abled|ed o(?:n|ff)\b|is off|활성|[꺼켜][져진 두둔뒀]|[無有]効|[禁停启啟]用/i,
  statesIn,
);
