// Where an index entry says something else than its own note. Both are short texts on one subject, so a state or a
// figure that stands with the same words in each is about the same thing.
import type { Content } from '../../base/content';
import { DAY_MS, localDay } from '../../base/days';
import { codeSpansIn } from '../code';
import { findDates } from '../dates';
import type { Language } from '../lexicon/language';
import { maskedFieldsOf } from '../masked';
import type { Drift } from './drift';
import { figureDrifts } from './figures';
import { givesState, stateDrifts } from './states';

const namesIn = (text: string) =>
  codeSpansIn(text).map(([start, end]) => ({ start: start + 1, name: text.slice(start + 1, end - 1) }));

/** Whether two names differ in one of several parts, as `bin/deploy-v1.sh` and `bin/deploy-v2.sh` do. */
function areNearlyEqual(a: string, b: string): boolean {
  const [left = [], right = []] = [a, b].map((name) => name.match(/[\p{L}\d]+/gu) ?? []);
  return left.length > 3 && left.length === right.length && left.filter((part, at) => part !== right[at]).length === 1;
}

function nameDrifts(entry: string, note: Content, description: string): Drift[] {
  const described = namesIn(description).filter(({ name }) => !entry.includes(name));
  return namesIn(entry).flatMap(({ name, start }) => {
    const now = described.find((each) => areNearlyEqual(name, each.name))?.name;
    return now && !note.text.includes(name) ? { kind: 'name', was: name, start, now, isSure: true } : [];
  });
}

/** The last day that a text names, up to when it was saved. A later one is planned for. */
function latestDayIn(text: string, savedAt: number, language: Language) {
  return findDates(text, savedAt - 180 * DAY_MS, language)
    .filter(({ firstDay, day }) => firstDay === day && day <= localDay(savedAt + DAY_MS))
    .sort((a, b) => b.day.localeCompare(a.day))[0];
}

/** An entry that is dated earlier than its note's description was not updated with it. */
function dateDrifts(entry: string, note: Content, description: string, language: Language): Drift[] {
  const was = latestDayIn(entry, note.mtimeMs, language);
  const now = was && latestDayIn(description, note.mtimeMs, language);
  return was && now && was.day < now.day && !description.includes(was.written)
    ? [{ kind: 'date', was: was.written, start: was.start, now: now.written, isSure: false }]
    : [];
}

/** A quick test for whether an entry states anything that its note could contradict. */
export const mayDrift = (entry: string, language: Language): boolean =>
  /[\d`]/.test(entry) || givesState(entry, language);

/** The ways in which an entry differs from its note, the surest first. `entry` has its file names blanked. */
export function driftsOf(entry: string, note: Content, language: Language): Drift[] {
  const description = maskedFieldsOf(note).description?.normalize('NFC') ?? '';
  return [stateDrifts, figureDrifts, nameDrifts, dateDrifts]
    .flatMap((read) => read(entry, note, description, language))
    .sort((a, b) => Number(b.isSure) - Number(a.isSure));
}
