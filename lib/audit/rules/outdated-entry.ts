import { perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { applyEdits } from '../../document/edit/text-edits';
import { driftsOf, mayDrift } from '../../document/entry-drift';
import type { Drift } from '../../document/entry-drift/drift';
import { languageOf } from '../../document/lexicon/language';
import { maskedTextOf } from '../../document/masked';
import { documentOf, MemoryDocument } from '../../document/model';
import { liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import { isText, type ProjectFacts, type Rule, type TextFile } from '../rule';

/** `was` stands at `start` in the entry's line, and the entry's `note` says `now`. A doubtful difference is a hint. */
interface Data extends Drift {
  note: string;
  /** Whether the note is known to have got its words after the entry did. Otherwise either may be the right one. */
  isNoteNewer: boolean;
}

const MAX_ENTRY_LENGTH = 2000;
/** Files that are saved closer together than this may be one edit, or a copy. */
const SAME_EDIT_MS = 60_000;
const LINK_TARGET = /\]\([^)\n]{1,300}\)/g;
/** In a wikilink, or written out. */
const FILE_NAME = /(?<=\[\[)[^[\]|\n]{1,300}|(?<![^\s([`*])[^\s([`*]{1,300}\.md\b/g;

const blank = (name: string): string => ';'.padEnd(name.length);

function withoutFileNames(line: string): string {
  const words = line.replace(LINK_TARGET, blank);
  return words.includes('.md') || words.includes('[[') ? words.replace(FILE_NAME, blank) : words;
}

/** By line, the words of each of an index's entries that states something to compare. Offsets count composed letters. */
const entriesOf = perContent((content) => {
  const [{ lines, languages }, masked] = [documentOf(content), maskedTextOf(content)];
  return new Map(
    lines.flatMap(({ number, start, text, prefix, kind }) => {
      if (kind !== 'item' && kind !== 'table-row' && kind !== 'text') return [];
      const end = start + Math.min(text.length, MAX_ENTRY_LENGTH);
      const words = withoutFileNames(masked.slice(start + prefix.length, end).normalize('NFC'));
      const language = languageOf(words, languages);
      if (!mayDrift(words, language)) return [];
      return [[number, { words: ' '.repeat(prefix.length) + words, language }] as const];
    }),
  );
});

function isNoteNewer({ saidSince }: ProjectFacts, index: TextFile, line: number, note: TextFile, now: string): boolean {
  const entry = documentOf(index.content).lines[line - 1]?.text.normalize('NFC') ?? '';
  const entryAt = saidSince(index, (text) => text.includes(entry));
  const noteAt = saidSince(note, (text) => text.includes(now));
  return entryAt !== undefined && noteAt !== undefined && noteAt - entryAt > SAME_EDIT_MS;
}

export const outdatedEntry: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ index, links, topics }) => {
      const entries = entriesOf(index.content);
      if (entries.size === 0) return [];
      const notes = new Map(topics.map((topic) => [topic.path, topic]));
      const own = links.filter(({ from, to, line }) => from === index.path && to && entries.has(line));
      return [...groupBy(own, ({ line }) => line)].flatMap(([line, [{ to = '', style }, ...others]]) => {
        const [entry, note] = [entries.get(line), notes.get(to)];
        // A line that links to several notes says something of each. One that merely names others is about its first.
        const isShared = others.some((other) => other.to !== to && other.style === style);
        if (!entry || !note || !isText(note) || isShared) return [];
        const drifts = driftsOf(entry.words, note.content, entry.language);
        const shown = drifts.filter(({ isSure }, at) => isSure || at === 0);
        const isNewer = ({ isSure, now }: Drift): boolean => isSure && isNoteNewer(facts, index, line, note, now);
        return shown.map((drift) => ({
          ...locationAt(index, line, drift.was),
          level: drift.isSure ? undefined : ('note' as const),
          key: `${note.name} ${drift.was}`,
          about: `${drift.was} ${drift.now}`,
          values: { kind: drift.kind, was: drift.was, now: drift.now, note: note.name },
          data: { ...drift, note: note.path, isNoteNewer: isNewer(drift) },
        }));
      });
    }),

  canRepair: (data) => data.isNoteNewer,
  repair: ({ findings, tools }) =>
    tools.edit((text) => {
      const { lines } = new MemoryDocument(text);
      const edits = findings.flatMap(({ line, data: { start: column, was, now } }) => {
        const { start: lineStart = 0, text: written = '' } = lines[line - 1] ?? {};
        const composed = written.normalize('NFC');
        const asSaved = (words: string): string => (composed === written ? words : words.normalize('NFD'));
        const start = lineStart + asSaved(composed.slice(0, column)).length;
        if (!text.startsWith(asSaved(was), start)) return [];
        return { start, end: start + asSaved(was).length, text: asSaved(now) };
      });
      return applyEdits(text, edits);
    }),
};
