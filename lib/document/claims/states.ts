import { sentencesOf } from '../clauses';
import { perLanguage } from '../lexicon/language';
import { perStatement, type Statement } from '../statements';

interface StateClaim {
  /** A systemd unit, or a name in backticks. */
  subject: string;
  state: 'enabled' | 'disabled';
}

const SUBJECT = /[\w@.-]{1,100}\.(?:service|timer|socket|path|mount)\b|(?<=`)[\w@.-]{2,100}(?=`)/g;
const somewhereOf = perLanguage(({ any }) => new RegExp(`[?？]|${any('somewhere')} [a-z_]`, 'i'));

/** Says that one named thing is on or off now, with no condition. */
function statesIn({ text, fenced, language }: Statement): StateClaim[] {
  const { has, without } = language;
  if (fenced) return [];
  return sentencesOf(text).flatMap((sentence): StateClaim[] => {
    const subjects = [...new Set(sentence.match(SUBJECT))].filter((each) => !/^(?:en|dis)abled$/.test(each));
    const words = sentence.replace(SUBJECT, (name) => (subjects.includes(name) ? ' ' : name));
    const [off, on] = [has('off', words), has('on', without('off', words))];
    if (!subjects[0] || subjects.length > 1 || off === on) return [];
    if (has('unsure', words) || somewhereOf(language).test(words)) return [];
    return [{ subject: subjects[0], state: off !== has('denied', words) ? 'disabled' : 'enabled' }];
  });
}

export const statesOf = perStatement(({ sign }) => [new RegExp(sign('on', 'off'), 'i')], statesIn);
