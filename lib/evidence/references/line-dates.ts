import { isLarge } from '../../base/content';
import { escapeRegExp } from '../../base/escape';
import { addToGroup } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { remembered } from '../../base/remembered';
import type { Mention } from '../../document/claims/mentions';
import { withLineFeeds } from '../../document/lines';
import type { Checkout } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';
import type { EarlierText, Written } from './types';

/** A line that is older than this many versions of its file gets the date of the oldest of them. */
export const MAX_VERSIONS = 200;
const SHARED_WORDS = 0.6;

/** What a line mentions. For a number, `lead` is what stands before it. */
export type Mentioned = Pick<Mention, 'written' | 'line'> & { lead?: string };

const wordsIn = (line: string): string[] =>
  line.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];

/** A line that was only shortened says nothing new either. */
function isRewording(older: string, newer: string): boolean {
  const [before, after] = [new Set(wordsIn(older)), new Set(wordsIn(newer))];
  return [...after].filter((word) => before.has(word)).length >= SHARED_WORDS * after.size;
}

/** In a large text, a line's earlier wording is looked for in this many lines that have its rarest words. */
const MAX_CANDIDATES = 20;

const linesIn = perObject(({ text }: EarlierText) => new Set(text.split(/[\r\n]+/).map((line) => line.trim())));

const linesByWord = perObject((earlier: EarlierText) => {
  const byWord = new Map<string, string[]>();
  for (const line of linesIn(earlier)) for (const word of new Set(wordsIn(line))) addToGroup(byWord, word, line);
  return byWord;
});

/** The part of a text that may hold a line. To search all of a large text for each of its lines would be quadratic. */
function partFor(line: string, earlier: EarlierText): string {
  if (!isLarge(earlier.text)) return earlier.text;
  if (linesIn(earlier).has(line)) return line;
  const lists = wordsIn(line).map((word) => linesByWord(earlier).get(word) ?? []);
  const candidates = new Set<string>();
  for (const list of lists.sort((a, b) => a.length - b.length))
    for (const each of list.slice(0, MAX_CANDIDATES - candidates.size)) candidates.add(each);
  return [...candidates].join('\n');
}

/** Most lines make several claims, and searching each of a file's texts for one is slow. */
const holdersOf = perObject((texts: readonly EarlierText[]) =>
  remembered((line: string) => {
    const lacking = texts.findIndex((each) => !partFor(line, each).includes(line));
    return lacking < 0 ? texts.length : lacking;
  }),
);

/** The line of a text that is the given one, or nearly so. */
function lineLike(text: string, mentioned: string, written: string): string | undefined {
  if (written.includes(text)) return text;
  const whole = withLineFeeds(written);
  for (let at = whole.indexOf(mentioned); at >= 0; ) {
    const end = whole.indexOf('\n', at) + 1 || whole.length;
    const line = whole.slice(whole.lastIndexOf('\n', at) + 1, end).trim();
    if (isRewording(line, text)) return line;
    at = whole.indexOf(mentioned, end);
  }
  return undefined;
}

/** Whether one text has a number after `lead` that the other, later one no longer has there. */
function hasReplaced(lead: string, older: string, newer: string): boolean {
  const stated = (text: string): string[] =>
    text.match(new RegExp(`${escapeRegExp(lead)}v?\\d+(?:\\.\\d+)*`, 'g')) ?? [];
  const [before, after] = [stated(older), stated(newer)];
  return /\p{L}{2}/u.test(lead) && before.length === after.length && before.some((each) => !after.includes(each));
}

/**
 * Dates a line as blame would, from a file's texts, newest first. Unlike blame, it follows the line through a small
 * edit, so that mending one mention does not vouch for the others on it. A line that is not in the first has no date.
 */
export function dateLine(text: string, mention: Mentioned, texts: readonly EarlierText[]): Written | undefined {
  const { written: mentioned, lead } = mention;
  let line: string | undefined = text.trim();
  let written: Written | undefined;
  const unchanged = holdersOf(texts)(line);
  for (const [at, earlier] of texts.entries()) {
    const last: string = line;
    if (at >= unchanged) line = lineLike(last, mentioned, partFor(last, earlier));
    if (line === undefined && written && lead)
      written.isUpdate = hasReplaced(lead, partFor(last, earlier), partFor(last, texts[at - 1] ?? earlier));
    if (line === undefined) break;
    written = { time: earlier.time, commit: earlier.commit };
  }
  return written;
}

/** The committed texts of a file, newest first, through its renames. */
export async function committedTexts({ blobs }: Checkout, history: RepositoryHistory, path: string) {
  const versions: Version[] = [];
  let version = history.versionAt(path, history.lastStep);
  while (version && versions.length < MAX_VERSIONS) {
    versions.push(version);
    version = history.versionAt(version.from ?? version.path, version.step - 1);
  }
  const texts = await Promise.all(versions.map(({ blob = '' }) => blobs.ask(blob, String)));
  return versions.flatMap(({ step }, at): EarlierText | [] => {
    const [text, commit] = [texts[at], history.mainLine[step]];
    return text === undefined || !commit ? [] : { text, time: commit.time, commit: commit.id };
  });
}
