// An entry that calls work open which its note calls done, or the other way round.

import type { Content } from '../../base/content';
import { fold } from '../../base/fold';
import { matchesOf } from '../../base/matches';
import { clausesIn } from '../clauses';
import { type Language, perLanguage } from '../lexicon/language';
import { NO_LETTER } from '../lexicon/phrases';
import { maskedTextOf } from '../masked';
import { documentOf } from '../model';
import { firstLineOf, lineOf } from '../parse';
import { featuresOf, shareIn } from '../similarity';
import type { Drift } from './drift';

const patternsOf = perLanguage(({ any, part }) => ({
  // "Not fixed" is open, though it holds a word for done.
  state: new RegExp(
    `(?<open>(?:${any('stateOpen')} |${any('notQuite')}[ -]?)${part('stateDone')}|${any('stateOpen')})|${any('stateDone')}`,
    'gi',
  ),
  step: new RegExp(String.raw`(?<![a-z])${part('steps')} ?#?\d+(?:\.\d+)?[a-z]?\b|#\d+|\b[a-z]\d\d?\b`, 'gi'),
  statusLine: new RegExp(String.raw`^${NO_LETTER}*${any('statusLabels')}\**[:：](.*)`, 'i'),
}));

const signOf = perLanguage(({ sign }) => new RegExp(sign('stateOpen', 'stateDone'), 'i'));

/** A word that gives a state. The other words of its clause say what has that state. */
interface Stated {
  isOpen: boolean;
  word: string;
  start: number;
  /** An everyday word such as "open" surely gives a state only in capitals, as a label, or at its clause's end. */
  standsOut: boolean;
  subject: Set<number>;
  /** Such as "phase2" or "#12". */
  steps: string[];
}

function statesIn(text: string, language: Language): Stated[] {
  const { state, step } = patternsOf(language);
  return clausesIn(text, { withLabels: true }).flatMap(({ 0: clause, index }) =>
    matchesOf(state, clause).map(({ 0: word, index: at, groups }, place, all) => {
      const [previous, next] = [all[place - 1], all[place + 1]];
      const before = clause.slice(previous ? previous.index + previous[0].length : 0, at);
      const after = clause.slice(at + word.length, next?.index);
      const about = `${before} ${next ? '' : after}`;
      return {
        isOpen: groups?.open !== undefined,
        word,
        start: index + at,
        standsOut: !/[a-z]/.test(word) || /[\s:=]/.test(word) || /^\P{L}*$|^\**:/u.test(after),
        subject: featuresOf(about.replace(step, ' ').replace(/\d/g, ' ')),
        steps: (about.match(step) ?? []).map((each) => fold(each).replace(/ /g, '')),
      };
    }),
  );
}

/** What a note says of itself as a whole, and the headings of its parts. */
function headlinesOf(note: Content, description: string, language: Language): Record<'whole' | 'parts', string[]> {
  const { statusLine } = patternsOf(language);
  const [whole, parts, first] = [[description], [] as string[], firstLineOf(note)];
  for (const { kind, level, indent, number } of documentOf(note).lines) {
    if (kind === 'code' || kind === 'comment' || (indent > 0 && kind !== 'frontmatter')) continue;
    const text = lineOf(note, number, maskedTextOf(note)).normalize('NFC');
    const status = statusLine.exec(text)?.[1];
    if (status || level === 1 || (number === first && text.startsWith('**'))) whole.push(status ?? text);
    else if (kind === 'heading') parts.push(text);
  }
  return { whole, parts };
}

const isBare = ({ subject, steps }: Stated): boolean => subject.size === 0 && steps.length === 0;

const isAboutSame = (a: Stated, b: Stated): boolean =>
  a.steps.length > 0
    ? a.steps.every((step) => b.steps.includes(step))
    : b.steps.length === 0 && shareIn(a.subject, b.subject) >= 0.5;

/** "Step 3 and the cache are open" is not answered by "Step 3 and the log are done". */
const coversAll = (theirs: Stated, own: Stated): boolean =>
  (own.steps.length > 0 && own.subject.size * theirs.subject.size === 0) || shareIn(own.subject, theirs.subject) > 0.7;

export const givesState = (text: string, language: Language): boolean =>
  (signOf(language).test(text) && text.search(patternsOf(language).state) >= 0) || language.has('task', text);

/** An entry that only sets a task, which its note's description reports as carried out. */
function taskDrifts(entry: string, description: string, language: Language): Drift[] {
  const [[task], [done]] = [language.matches('task', entry), language.matches('carriedOut', description)];
  return task && done && !language.has('carriedOut', entry) && !language.has('task', description)
    ? [{ kind: 'state', was: task[0], start: task.index, now: done[0], isSure: false }]
    : [];
}

export function stateDrifts(entry: string, note: Content, description: string, language: Language): Drift[] {
  const { has } = language;
  const own = statesIn(entry, language).filter(({ isOpen, standsOut }) => standsOut || !isOpen);
  if (own.length === 0) return taskDrifts(entry, description, language);
  if (!own.some(({ standsOut }) => standsOut)) return [];
  const { whole, parts } = headlinesOf(note, description, language);
  const said = whole.flatMap((line) => statesIn(line, language));
  // Beside "Status: resolved", the "blocked" of a blocked vent is no state.
  const ofWhole = said.some(isBare) ? said.filter(({ standsOut }) => standsOut) : said;
  const theirs = [...ofWhole, ...parts.flatMap((line) => statesIn(line, language).filter(({ steps }) => steps[0]))];
  const isAll = (states: Stated[], isOpen: boolean): boolean => states.every((each) => each.isOpen === isOpen);

  return own.flatMap((each): Drift[] => {
    const { isOpen, word: was, start } = each;
    if (!each.standsOut) return [];
    const drift = ({ word: now }: Stated, isSure: boolean): Drift[] => [{ kind: 'state', was, start, now, isSure }];
    const [same, ...others] = theirs.filter((other) => isAboutSame(each, other));
    if (same) {
      const isRepeated = own.some((other) => other.isOpen !== isOpen && isAboutSame(same, other));
      // Work goes from open to done, so where the entry says done, the note may be the one that lags.
      return isAll([same, ...others], !isOpen) && !isRepeated && (same.standsOut || isOpen)
        ? drift(same, isOpen && same.standsOut && coversAll(same, each))
        : [];
    }
    const overall = ofWhole.filter(({ steps }) => steps.length === 0);
    const now = overall.find(({ standsOut }) => standsOut) ?? (isOpen ? ofWhole[0] : undefined);
    if (!now || (each.steps[0] && now.steps[0]) || !isAll(own, isOpen) || !isAll(ofWhole, !isOpen)) return [];
    if (isOpen && whole.some((line) => has('openWork', line))) return [];
    const isStillSaid = fold(note.text).includes(fold(was));
    if (isOpen && isBare(each) && now.standsOut && !now.steps[0] && (isBare(now) || !isStillSaid))
      return drift(now, true);
    return isStillSaid ? [] : drift(now, false);
  });
}
