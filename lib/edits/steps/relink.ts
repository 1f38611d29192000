import path from 'node:path';
import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { findReferences } from '../../document/model';
import type { Reference } from '../../document/references';
import { type Linkable, linkResolver } from '../../projects/link-targets';
import type { Disk } from '../../system/disk/disk';
import { linkTarget } from './index-lines';

/** The files of a memory folder before or after a plan. */
export interface Arrangement {
  folder: string;
  files: readonly Linkable[];
}

const { basename, dirname, relative } = path.posix;
const stemOf = (name: string): string => basename(name).replace(/\.md$/i, '');

/** The length of `ending` at the end of `text`, in whichever way its Hangul is composed there. */
function lengthAtEnd(text: string, ending: string): number | undefined {
  return [ending, ending.normalize('NFC'), ending.normalize('NFD')].find((form) => text.endsWith(form))?.length;
}

/** The edits that make a reference name `target` in its own style. A label that was the file's name follows. */
export function retarget(text: string, reference: Reference, target: string): TextEdit[] {
  const { style, start, end } = reference;
  const written = text.slice(start, end);
  const label = /\[`?([^[\]`\n]*)(`?\]\([ \t]*<?)$/.exec(text.slice(Math.max(0, start - 400), start));
  if (style === 'wikilink') {
    const name = written.includes('/') ? target : basename(target);
    return [{ start, end, text: /\.md$/i.test(reference.target) ? name : name.replace(/\.md$/i, '') }];
  }
  if (style !== 'link' && !label) {
    const needsTicks = style === 'bare' && /[^\p{L}\p{M}\p{N}_./~-]/u.test(target);
    return [{ start, end, text: needsTicks ? `\`${target}\`` : target }];
  }
  const edits = [{ start, end, text: text[start - 1] === '<' ? target.replaceAll('%', '%25') : linkTarget(target) }];
  const [, words = '', tail = ''] = label ?? [];
  const spelling = [(name: string) => name, basename, stemOf].find(
    (spell) => spell(reference.target).normalize('NFC') === words.normalize('NFC'),
  );
  const labelEnd = start - tail.length;
  return spelling ? [{ start: labelEnd - words.length, end: labelEnd, text: spelling(target) }, ...edits] : edits;
}

/**
 * Returns a function that rewrites the text of the file `from` so that each reference means the same note after
 * `moves`, which go from old name to new. A reference that still leads to its note is left as it is.
 */
export function relinker(
  disk: Disk,
  home: string,
  before: Arrangement,
  after: Arrangement,
  moves: ReadonlyMap<string, string>,
): (text: string, from: string) => string {
  const meant = linkResolver(disk, before.folder, home, before.files);
  const means = linkResolver(disk, after.folder, home, after.files);

  const targetFor = ({ target, style }: Reference, from: string, name: string): string => {
    const absolute = disk.path.join(after.folder, name);
    if (target.startsWith('~/') && disk.contains(home, absolute)) return `~/${disk.relative(home, absolute)}`;
    if (target.startsWith('~/') || disk.path.isAbsolute(target)) return absolute;
    if (style === 'wikilink') return name;
    const near = relative(`/${dirname(from)}`, `/${name}`);
    return target.startsWith('./') && !near.startsWith('../') ? `./${near}` : near;
  };

  return (text, from) => {
    const newFrom = moves.get(from) ?? from;
    let covered = 0;
    const edits = findReferences(text).flatMap((reference): TextEdit[] => {
      const old = reference.start >= covered ? meant(reference, from)?.name : undefined;
      if (old === undefined) return [];
      covered = reference.end;
      const name = moves.get(old) ?? old;
      if (means(reference, newFrom)?.name === name) return [];
      // What stands before a bare name may be a folder, or a Japanese sentence: only the name itself changes.
      const isMention = reference.style === 'bare' || reference.style === 'code';
      const length = isMention && lengthAtEnd(text.slice(reference.start, reference.end), basename(old));
      if (length && dirname(old) === dirname(name) && before.folder === after.folder) {
        const start = reference.target.includes('/') ? reference.start : reference.end - length;
        return retarget(text, { ...reference, start }, text.slice(start, reference.end - length) + basename(name));
      }
      return retarget(text, reference, targetFor(reference, newFrom, name));
    });
    return applyEdits(text, edits);
  };
}
