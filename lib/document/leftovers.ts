// What merges leave behind: git's markers in a text, and the second copy of a file that a sync tool makes.

import { applyEdits } from './edit/text-edits';
import { EVERY_LANGUAGE } from './lexicon/language';
import type { MemoryDocument } from './model';
import type { SourceLine } from './source-lines';

/** The marker lines of one conflict. Someone who began to resolve it may have deleted some of them. */
type Conflict = Partial<Record<'ours' | 'base' | 'theirs' | 'end', SourceLine>> & { first: SourceLine };

const SIGN = /^\uFEFF?(?:<<<<<<<|>>>>>>>)/m;
const MARKER = /^(?:([<|>])\1{6}(?: .*)?|(=)={6}\s*)$/;
const PARTS = { '<': 'ours', '|': 'base', '=': 'theirs', '>': 'end' } as const;

/** The conflicts that start outside code. A line of `=` alone underlines a heading. */
export function findConflicts(document: MemoryDocument): Conflict[] {
  if (!document.skim.test(SIGN)) return [];
  const conflicts: Conflict[] = [];
  let open: Conflict | undefined;
  for (const line of document.lines) {
    const [, mark, equals] = MARKER.exec(line.text) ?? [];
    const part = PARTS[(mark ?? equals) as keyof typeof PARTS];
    if (!part || (line.kind === 'code' && !open)) continue;
    if (part === 'ours' || (part === 'end' && !open)) {
      open = { first: line };
      conflicts.push(open);
    }
    if (open) open[part] ??= line;
    if (part === 'end') open = undefined;
  }
  return conflicts;
}

export const isWhole = ({ ours, theirs, end }: Conflict): boolean => Boolean(ours && theirs && end);

/** The text as each side of its whole conflicts had it. */
export function sidesOf(document: MemoryDocument): { ours: string; theirs: string } {
  const { text, lines } = document;
  const after = ({ number }: SourceLine): number => lines[number]?.start ?? text.length;
  const editsFor = (side: 'ours' | 'theirs') =>
    findConflicts(document).flatMap(({ ours, base, theirs, end }) => {
      if (!ours || !theirs || !end) return [];
      const [from, to] = side === 'ours' ? [ours, base ?? theirs] : [theirs, end];
      return { start: ours.start, end: after(end), text: text.slice(after(from), to.start) };
    });
  return { ours: applyEdits(text, editsFor('ours')), theirs: applyEdits(text, editsFor('theirs')) };
}

/** What Syncthing, Dropbox, Nextcloud, ownCloud, Seafile and OneDrive add to a name. */
const COPY_MARK = new RegExp(
  String.raw`\.sync-conflict-\d{8}-\d{6}(?:-\w+)?| ?[(（][^()（）/]{0,100}${EVERY_LANGUAGE.part('conflictCopy')}[^()（）/]{0,100}[)）]|_conflict-\d{8}-\d{6}|-(?:DESKTOP|LAPTOP)-[A-Z\d]{7,8}(?=\.md$)`,
  'i',
);

/** For the name of a conflict copy, the name of the file that it is a copy of. */
export function originalOf(name: string): string | undefined {
  const composed = name.normalize('NFC');
  return COPY_MARK.test(composed) ? composed.replace(COPY_MARK, '') : undefined;
}

/** The same for iCloud and Google Drive, which only add a number. Such a name alone proves nothing. */
export const numberedOriginalOf = (name: string): string | undefined =>
  / (?:\d|\(\d\))\.md$/.test(name) ? name.replace(/ \S+$/, '.md') : undefined;
