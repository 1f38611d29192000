import { baseNameOf } from '../base/slash-paths';
import { splitType } from '../document/note-types';
import type { Reference } from '../document/references';
import { pathFrom } from '../loader/import-target';
import { INDEX_NAME } from '../loader/index-cut';
import type { Disk } from '../system/disk/disk';

/** A file of a memory folder, as far as links to it are concerned. */
export interface Linkable {
  /** Relative to the folder, with forward slashes. */
  name: string;
  /** The frontmatter's `name`. */
  title?: string;
  /** Whether the project's own folder has a file of this name, such as `README.md`. */
  hasNamesake?: boolean;
}

const nfc = (text: string): string => text.normalize('NFC');
const stem = (name: string): string => baseNameOf(name).replace(/\.md$/i, '');

/** Wikilinks are often spelled with another case, `-` for `_`, or without the type prefix. */
function loose(name: string): string {
  const lower = nfc(name).toLowerCase();
  return splitType(lower.replace(/[\s_-]+/g, '-')).rest;
}

/** Returns a function that finds which of a folder's files a reference in the file `from` means. */
export function linkResolver<T extends Linkable>(disk: Disk, folder: string, home: string, files: readonly T[]) {
  // Where two files answer to one key, the shallower one wins: a live note before its archived copy.
  const deepestFirst = files.toSorted((a, b) => b.name.split('/').length - a.name.split('/').length);
  const table = (key: (file: T) => string | undefined): ((name: string) => T | undefined) => {
    let entries: Map<string | undefined, T> | undefined;
    return (name) => {
      entries ??= new Map(deepestFirst.map((file) => [key(file), file]));
      return entries.get(name);
    };
  };
  const byName = table((file) => nfc(file.name));
  const byStem = table((file) => nfc(stem(file.name)));
  const byTitle = table((file) => file.title && nfc(file.title));
  const byLooseStem = table((file) => loose(stem(file.name)));
  const byLooseTitle = table((file) => file.title && loose(file.title));

  const atPath = (target: string, from: string): T | undefined => {
    if (!/[\\/]/.test(target) && !from.includes('/')) return byName(target);
    const path = pathFrom(disk, home, disk.path.resolve(folder, from, '..'), target);
    return byName(nfc(disk.relative(nfc(folder), path)));
  };
  const mentioned = (target: string, from: string): T | undefined =>
    atPath(target, from) ??
    byName(target.replace(/^(?:.*\/)?memory\//, '')) ??
    (target.includes('/') ? undefined : byStem(stem(target)));

  return (reference: Reference, from: string): T | undefined => {
    const target = nfc(reference.target);
    if (reference.style === 'link') return atPath(target, from);
    if (reference.style === 'wikilink') {
      const name = target.replace(/\.md$/i, '');
      return mentioned(`${name}.md`, from) ?? byTitle(name) ?? byLooseStem(loose(name)) ?? byLooseTitle(loose(name));
    }
    // Japanese and Chinese put no space before a name, and emphasis can cling to one.
    const file =
      mentioned(target, from) ?? mentioned(target.replace(/^.*[^\p{ASCII}](?=[\w.-]{4,}$)|^[_-]+/u, ''), from);
    // A name that the project has too means the project's file, unless it opens an entry of the index.
    const isEntry = reference.isFirst && from === INDEX_NAME;
    return file?.hasNamesake && !isEntry && !/^(?!\.\/).*\//.test(target) ? undefined : file;
  };
}
