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
import type { Rule } from '../rule';

/** `was` stands at `start` in the entry's line, and the entry's `note` says `now`. A doubtful difference is a hint. */
interface Data extends Drift {
  note: string;
}

const MAX_ENTRY_LENGTH = 2000;
/** A link's target, a wikilink's, or the name of a note. */
const FILE_NAME = /(?<=\])\([^)\n]{1,300}\)|(?<=\[\[)[^[\]|\n]{1,300}|(?<![^\s([`*])[^\s([`*]{1,300}\.md\b/g;

/** By line, the words of each of an index's entries that states something to compare. Offsets are kept. */
const entriesOf = perContent((content) => {
  const [{ lines, languages }, masked] = [documentOf(content), maskedTextOf(content)];
  return new Map(
    lines.flatMap(({ number, start, text, prefix, kind }) => {
      if (kind !== 'item' && kind !== 'table-row' && kind !== 'text') return [];
      const words = masked
        .slice(start + prefix.length, start + Math.min(text.length, MAX_ENTRY_LENGTH))
        .replace(FILE_NAME, (name) => `;${' '.repeat(name.length - 1)}`);
      const language = languageOf(words, languages);
      return mayDrift(words, language)
        ? [[number, { words: ' '.repeat(prefix.length) + words, language }] as const]
        : [];
    }),
  );
});

export const outdatedEntry: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ index, content, links, topics }) => {
      const entries = entriesOf(content);
      if (entries.size === 0) return [];
      const notes = new Map(topics.map((topic) => [topic.path, topic]));
      const own = links.filter(({ from, to, line }) => from === index.path && to && entries.has(line));
      return [...groupBy(own, ({ line }) => line)].flatMap(([line, [{ to = '', style }, ...others]]) => {
        const [entry, note] = [entries.get(line), notes.get(to)];
        // A line that links to several notes says something of each. One that merely names others is about its first.
        const isShared = others.some((other) => other.to !== to && other.style === style);
        if (!entry || !note?.content || note.content.encoding === 'binary' || isShared) return [];
        const drifts = driftsOf(entry.words, note.content, entry.language);
        return drifts
          .filter(({ isSure }, at) => isSure || at === 0)
          .map((drift) => ({
            ...locationAt(index, line, drift.was),
            level: drift.isSure ? undefined : ('note' as const),
            key: `${note.name} ${drift.was}`,
            about: `${drift.was} ${drift.now}`,
            values: { kind: drift.kind, was: drift.was, now: drift.now, note: note.name },
            data: { ...drift, note: note.path },
          }));
      });
    }),

  canRepair: ({ isSure }) => isSure,
  repair: ({ findings, tools }) =>
    tools.edit((text) => {
      const { lines } = new MemoryDocument(text);
      const edits = findings.flatMap(({ line, data: { start: column, was, now } }) => {
        const start = (lines[line - 1]?.start ?? 0) + column;
        return text.startsWith(was, start) ? { start, end: start + was.length, text: now } : [];
      });
      return applyEdits(text, edits);
    }),
};
