import { DAY_MS } from '../base/days';
import { passingStatesOf } from '../document/claims/passing-state';
import { dateSpellingsIn } from '../document/dates';
import { namesLog, opensWithDate } from '../document/index-file/signs';
import { EVERY_LANGUAGE, perLanguage } from '../document/lexicon/language';
import { NO_LETTER } from '../document/lexicon/phrases';
import { documentOf } from '../document/model';
import { fieldsOf, firstLineOf } from '../document/parse';
import { wordsOf } from '../document/source-lines';
import { outdatedOrphans } from '../edits/repairs/index/outdated-orphans';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import { gistOf, type Told } from './gist';
import type { FolderToTidy, Idea, Note } from './suggestion';

type Grounds = Pick<Idea, 'reason' | 'proof'>;

/** A note that changed this close to its folder's last change is still being worked with. */
const IN_USE_MS = 3 * DAY_MS;

/** The time after which a note counts as in use. Where most notes are that recent, as in a copy, their dates say nothing. */
function inUseSince(times: readonly number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const since = (sorted.at(-1) ?? 0) - IN_USE_MS;
  return (sorted[sorted.length >> 1] ?? 0) < since ? since : Infinity;
}

const patternsOf = perLanguage(({ any }) => ({
  /** The word ends its clause, or a date follows. In "done by the worker" it says nothing of the note's own work. */
  finished: new RegExp(`(?<!${any('notQuite')}[ -]?)${any('finished')}(?! (?!${any('onDay')} \\d)[a-z])`, 'i'),
  /** A line that opens with a verdict on the whole note, as "Status: complete" or "DONE (3 May)." does. */
  closed: new RegExp(
    `^${NO_LETTER}*(?:${any('statusLabels')}${NO_LETTER}+${any('stateDone')}|${any('finished')})${NO_LETTER}*(?:[.(—–]|$)`,
    'i',
  ),
  unfinished: new RegExp(any('openWork', 'openTitles', 'openAfterMark', 'unfinished'), 'i'),
}));

const isDated = (text: string): boolean => /\d/.test(text) && dateSpellingsIn(text).some(({ parts }) => parts.day);

/** Whether a title names a log, or a meeting or session with its day. What stands in brackets is an aside. */
const namesRecord = (title: string): boolean =>
  namesLog(title) ||
  (EVERY_LANGUAGE.has('meeting', title.replace(/\(.*?\)/g, '')) &&
    (/\d\d[ -]\d\d[ -]\d\d/.test(title) || isDated(title)));

/** The line that shows a note to be a log: its title, or the first of headings that are mostly days. */
function logIn({ name, content }: Note['file']): number | undefined {
  const named = gistOf(content).titles.find(({ text }) => namesRecord(text));
  const headings = documentOf(content).lines.filter(({ kind }) => kind === 'heading');
  const days = headings.filter((each) => /\d/.test(each.text) && opensWithDate(wordsOf(each)));
  const line = named?.line ?? (days.length >= 3 && days.length * 2 > headings.length ? days[0]?.number : undefined);
  // A product may be called "trip-log" too, but a log has days in it.
  return (
    line ?? (namesRecord(titleFrom(name)) && /\d[-/. ]\d/.test(name + content.text) ? firstLineOf(content) : undefined)
  );
}

/** Returns a function that says why one of `notes` has had its day, if it has. */
export async function pastFinder({ workspace, survey, ratings, folder }: FolderToTidy, notes: readonly Note[]) {
  const { index, links } = folder;
  const isOrphan = ({ path }: { path: string }) =>
    ratings.get(path)?.findings.some(({ rule }) => rule === 'orphan-memory');
  const orphans = new Set(survey.files.filter(isOrphan));
  const unwanted = await outdatedOrphans(workspace, survey, orphans, ratings);
  const outdated = new Map(unwanted.map(({ note, why }) => [note.path, why]));
  const lately = inUseSince(notes.flatMap(({ file }) => ratings.get(file.path)?.age.since ?? []));

  return ({ file, isPreference }: Note): Grounds | undefined => {
    const item = ratings.get(file.path);
    if (!item) return undefined;
    const because = (id: Message['id'], line: number): Grounds => ({ reason: { id }, proof: [{ file, line }] });
    // What stands further down is about a part of the note.
    const isUpFront = ({ line }: { line: number }): boolean => line <= firstLineOf(file.content);
    const { signals } = item.rating;
    const superseded = signals.find((signal) => signal.kind === 'superseded' && isUpFront(signal));
    if (superseded) {
      const isOwnWord = passingStatesOf(file.content).some(
        ({ kind, line }) => kind === 'superseded' && line === superseded.line,
      );
      const entry = isOwnWord ? undefined : links.find(({ from, to }) => from === index.path && to === file.path);
      const proof = entry ? { file: index, line: entry.line } : { file, line: superseded.line };
      return { reason: { id: 'tidy.why.superseded' }, proof: [proof] };
    }
    if (outdated.get(file.path) === 'stale') return because('tidy.why.stale', signals[0]?.line ?? 1);
    // Many a finished piece of work left a lesson, and Claude files those as feedback.
    if (isPreference || (item.age.since ?? 0) > lately) return undefined;
    // Where to look something up, a log included, stays useful, whenever it was noted.
    if (fieldsOf(file.content).type === 'reference') return undefined;
    const log = logIn(file);
    if (log) return because('tidy.why.log', log);

    const [{ subject, lead }, { finished, closed, unfinished }] = [gistOf(file.content), patternsOf(EVERY_LANGUAGE)];
    const opening = lead ? [...subject, lead] : subject;
    const lineWith = (pattern: RegExp, lines: Told[]) => lines.find(({ text }) => pattern.test(text))?.line;
    // A verdict is added last, so it overrules the plans that the note still lists.
    const verdict = opening.find(({ text }) => closed.test(text) && !unfinished.test(text));
    if (verdict) return because('tidy.why.finished', verdict.line);
    const isOpen = passingStatesOf(file.content).some(({ kind }) => kind === 'open-work');
    const done = lineWith(finished, subject);
    if (done && !isOpen && !lineWith(unfinished, subject)) return because('tidy.why.finished', done);
    const landed = item.findings.find(
      (each) => each.rule === 'outdated-status' && each.path === file.path && isUpFront(each),
    );
    if (landed) return because('tidy.why.outdated', landed.line);
    if (!isOrphan(file)) return undefined;
    const dated = opening.find(({ text }) => isDated(`${text} `))?.line;
    const moment = dated ?? done ?? lineWith(unfinished, subject);
    if (moment) return because('tidy.why.overtaken', moment);
    return outdated.has(file.path) ? because('tidy.why.removed', firstLineOf(file.content)) : undefined;
  };
}
