// The one place that rewrites links, names of files and imports when files or pieces of text move.

import { retarget, retargetImport } from '../../document/edit/links';
import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';
import { pathFrom } from '../../loader/import-target';
import type { Disk } from '../../system/disk/disk';
import { type NoteNames, noteRelinker } from './note-links';
import { spellings } from './spellings';

interface Relocation {
  disk: Disk;
  home: string;
  /** Each file that moves, from its old path to its new one. */
  moves?: ReadonlyMap<string, string>;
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
