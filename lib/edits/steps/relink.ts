// The one place that rewrites links, names of files and imports when files or pieces of text move.

import { retarget, retargetImport } from '../../document/edit/links';
import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';
import { pathFrom } from '../../loader/import-target';
import { type Linkable, linkResolver } from '../../projects/link-targets';
import type { MemoryFolder } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { Environment } from '../../store/environment';
import type { Disk } from '../../system/disk/disk';

/** The new place of each file, or of its words, by its old path. */
export type Moves = ReadonlyMap<string, string>;

/** Returns a function that says which of a folder's `files` a reference means. */
export const resolverIn = ({ disk, machine }: Environment, folder: MemoryFolder, files = linkablesOf(folder)) =>
  linkResolver(disk, folder.folder, machine.home, files);

interface MovedTarget {
  /** As a text spells it. */
  target: string;
  /** The path of the file, before and afterwards. */
  old: string;
  next: string;
  /** The folder that the new spelling is read from. */
  base: string;
}

/** Ways to spell a file's new place, the one closest to the old spelling first. The caller takes the first that works. */
function spellings(disk: Disk, home: string, { target, old, next, base }: MovedTarget): string[] {
  const common = disk.ancestors(disk.path.dirname(old)).findLast((folder) => disk.contains(folder, next)) ?? '';
  const [written, tail] = [target.normalize(), disk.relative(common, old).normalize()];
  const swapped = written.endsWith(tail) ? [written.slice(0, -tail.length) + disk.relative(common, next)] : [];
  const renamed = target.slice(0, target.lastIndexOf('/') + 1) + disk.path.basename(next);
  const near = disk.relative(base, next);
  const fromHome = disk.contains(home, next) ? `~/${disk.relative(home, next)}` : next;
  let anew = target.startsWith('./') && !near.startsWith('../') ? `./${near}` : near;
  if (target.startsWith('~/')) anew = fromHome;
  else if (disk.path.isAbsolute(target)) anew = next;
  return [...swapped, renamed, anew, disk.relative(disk.realPath(base), disk.ownPath(next))];
}

/** The files of a memory folder before and after a plan. */
interface NoteNames extends Record<'before' | 'after', readonly Linkable[]> {
  folder: string;
  /** Where they go to another folder. */
  newFolder?: string;
}

/** Returns a function that gives the edits which keep a reference on its note, or undefined if it means no note. */
function noteRelinker(disk: Disk, home: string, notes: NoteNames, moves: Moves) {
  const { folder, newFolder = folder, before, after } = notes;
  const { basename, dirname, join } = disk.path;
  const meant = linkResolver(disk, folder, home, before);
  const means = linkResolver(disk, newFolder, home, after);

  const isRenamed = (old: string, next: string): boolean =>
    dirname(old) === dirname(next) && basename(old) !== basename(next);

  return (text: string, reference: Reference, from: string, to: string): TextEdit[] | undefined => {
    const oldName = meant(reference, disk.relative(folder, from))?.name;
    if (oldName === undefined) return undefined;
    const old = join(folder, oldName);
    const next = moves.get(old) ?? join(newFolder, oldName);
    const name = disk.relative(newFolder, next);
    const leadsThere = (target: string): boolean =>
      means({ ...reference, target }, disk.relative(newFolder, to))?.name === name;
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

interface Relocation {
  disk: Disk;
  home: string;
  moves?: Moves;
  /** For the texts of a memory folder, which also name notes by stem or title, and import nothing. */
  notes?: NoteNames;
  /** The project's folder. Instruction files name files from there, whichever folder they lie in. */
  root?: string;
}

/**
 * Returns a function that rewrites a text which stood in the file `from` and will stand in `to`, so that all that it
 * points at is the same file as before. What still leads there, or led nowhere, is left as it is.
 */
export function relinker({ disk, home, moves = new Map(), notes, root }: Relocation) {
  const { dirname } = disk.path;
  const places = new Map([...moves].map(([from, to]) => [disk.ownPath(from), to]));
  const relinkNote = notes && noteRelinker(disk, home, notes, moves);
  const locate = (base: string, target: string): string => pathFrom(disk, home, base, target);

  /** The new spelling of a path that is read from the folder `base`, and afterwards from `newBase`. */
  const respelled = (target: string, base: string, newBase: string): string | undefined => {
    const old = locate(base, target);
    const next = places.get(disk.ownPath(old)) ?? old;
    const leadsThere = (each: string): boolean => disk.ownPath(locate(newBase, each)) === disk.ownPath(next);
    if (leadsThere(target) || !disk.exists(old)) return undefined;
    return spellings(disk, home, { target, old, next, base: newBase }).find(leadsThere);
  };

  const importEdits = (document: MemoryDocument, from: string, to: string): TextEdit[] => {
    // Claude Code reads an import from the folder that the file really lies in.
    const [base = '', newBase = ''] = [from, to].map((file) => dirname(disk.realPath(file)));
    return document.imports.flatMap((word) => {
      const target = !word.fault && disk.isFile(locate(base, word.path)) && respelled(word.path, base, newBase);
      return target ? retargetImport(document, word, target) : [];
    });
  };

  const pathEdits = (text: string, reference: Reference, from: string, to: string): TextEdit[] => {
    const { style, target } = reference;
    let spelling: string | undefined;
    if (style === 'link') spelling = respelled(target, dirname(from), dirname(to));
    else if (style !== 'wikilink' && root !== undefined) {
      // A name in a sentence follows its file, and stays as it is when only the sentence moves.
      const base = [dirname(from), root].find((each) => disk.exists(locate(each, target)));
      spelling = base && respelled(target, base, base);
    }
    return spelling ? retarget(text, reference, spelling) : [];
  };

  return (text: string, from: string, to = moves.get(from) ?? from): string => {
    const document = new MemoryDocument(text);
    const edits = notes ? [] : importEdits(document, from, to);
    const imported = new Set(edits.map(({ end }) => end));
    let covered = 0;
    for (const reference of document.references) {
      if (reference.start < covered || imported.has(reference.end)) continue;
      const own = relinkNote?.(text, reference, from, to) ?? pathEdits(text, reference, from, to);
      if (own.length > 0) covered = reference.end;
      edits.push(...own);
    }
    return applyEdits(text, edits);
  };
}

/** A text that moves from one folder to another, with its relative imports and links still leading where they did. */
export function rebased(disk: Disk, text: string, from: string, to: string): string {
  // A path from the home folder stays right wherever its text goes, so no home is needed. Nor is a real file name.
  return relinker({ disk, home: from })(text, disk.path.join(from, '_'), disk.path.join(to, '_'));
}
