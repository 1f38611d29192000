// One side may have written a link to a note while the other renamed it.

import path from 'node:path';
import { retarget } from '../document/edit/links';
import { applyEdits } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import type { Pair } from './pairs';

const { dirname, join, relative } = path.posix;

/** The names that one side has and the merge does not, each with the name that its file gets. */
export function renamesFor(pairs: readonly Pair[], side: 'ours' | 'theirs' | 'base'): Map<string, string> {
  const moved = pairs.filter((pair) => pair.ours && pair.theirs && pair[side] && pair[side].name !== pair.name);
  return new Map(moved.map((pair) => [pair[side]?.name ?? '', pair.name]));
}

/** The text of the file `name`, with its links on the new names. */
export function followRenames(text: string, name: string, renames: ReadonlyMap<string, string>): string {
  if (renames.size === 0) return text;
  const edits = new MemoryDocument(text).references.flatMap((reference) => {
    const { style, target } = reference;
    const file = style === 'wikilink' ? target.replace(/(?:\.md)?$/i, '.md') : target;
    const next = renames.get(join(dirname(name), file).normalize('NFC'));
    return next ? retarget(text, reference, relative(`/${dirname(name)}`, `/${next}`)) : [];
  });
  return applyEdits(text, edits);
}
