import { retarget } from '../../document/edit/links';
import type { TextEdit } from '../../document/edit/text-edits';
import type { Reference } from '../../document/references';
import { type Linkable, linkResolver } from '../../projects/link-targets';
import type { Disk } from '../../system/disk/disk';
import { spellings } from './spellings';

/** The files of a memory folder before and after a plan. */
export type NoteNames = Record<'before' | 'after', { folder: string; files: readonly Linkable[] }>;

/** Returns a function that gives the edits which keep a reference on its note, or undefined if it means no note. */
export function noteRelinker(
  disk: Disk,
  home: string,
  { before, after }: NoteNames,
  moves: ReadonlyMap<string, string>,
) {
  const { basename, dirname, join } = disk.path;
  const meant = linkResolver(disk, before.folder, home, before.files);
  const means = linkResolver(disk, after.folder, home, after.files);

  const isRenamed = (old: string, next: string): boolean =>
    dirname(old) === dirname(next) && basename(old) !== basename(next);

  return (text: string, reference: Reference, from: string, to: string): TextEdit[] | undefined => {
    const oldName = meant(reference, disk.relative(before.folder, from))?.name;
    if (oldName === undefined) return undefined;
    const old = join(before.folder, oldName);
    const next = moves.get(old) ?? join(after.folder, oldName);
    const name = disk.relative(after.folder, next);
    const leadsThere = (target: string): boolean =>
      means({ ...reference, target }, disk.relative(after.folder, to))?.name === name;
    // A wikilink would still find its note by the title, but an editor that goes by file names would not.
    const isOldStem = reference.style === 'wikilink' && reference.target === basename(old, '.md');
    if (leadsThere(reference.target) && !(isOldStem && isRenamed(old, next))) return [];
    if (reference.style === 'wikilink') {
      const isStem = !reference.target.includes('/') && leadsThere(basename(name, '.md'));
      const path = /\.md$/i.test(reference.target) ? name : name.replace(/\.md$/i, '');
      return isStem ? retarget(text, reference, name) : [{ start: reference.start, end: reference.end, text: path }];
    }
    // What stands before a bare name may be a Japanese sentence, which is no part of it.
    const written = text.slice(reference.start, reference.end);
    const ending = ['NFC', 'NFD'].map((form) => basename(old).normalize(form)).find((each) => written.endsWith(each));
    const lead = ending && !reference.markup && !written.includes('/') ? written.slice(0, -ending.length) : '';
    const own = lead ? { ...reference, start: reference.start + lead.length, target: basename(old) } : reference;
    const ways = spellings(disk, home, { target: own.target, old, next, base: dirname(to) });
    const target = ways.find(leadsThere) ?? disk.relative(dirname(to), next);
    const needsTicks = lead !== '' && !leadsThere(lead + target);
    return needsTicks ? [{ start: own.start, end: own.end, text: `\`${target}\`` }] : retarget(text, own, target);
  };
}
