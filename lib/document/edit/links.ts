// Edits of single links and imports, at the places that the model gives.

import { baseNameOf } from '../../base/slash-paths';
import type { ImportWord } from '../imports';
import type { MemoryDocument } from '../model';
import type { Reference } from '../references';
import type { TextEdit } from './text-edits';

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const withoutExtension = (name: string): string => name.replace(/\.md$/i, '');
const stemOf = (path: string): string => withoutExtension(baseNameOf(path));
const isSame = (a: string, b: string): boolean => a.normalize() === b.normalize();

/** A relative path as the target of a Markdown link. Other scripts stay readable. */
export function linkTarget(name: string): string {
  return name.replace(/[%#()<>:\s]/g, (mark) => ({ '(': '%28', ')': '%29' })[mark] ?? encodeURIComponent(mark));
}

/** The edit that makes a label follow its link, if the label is the file's path or name. */
function relabel(text: string, { label, target: old }: Reference, target: string): TextEdit[] {
  if (!label) return [];
  const ticks = text[label[0]] === '`' && text[label[1] - 1] === '`' ? 1 : 0;
  const [start, end] = [label[0] + ticks, label[1] - ticks];
  const words = text.slice(start, end);
  const spell = [(path: string) => path, baseNameOf, stemOf].find((each) => isSame(each(old), words));
  return spell && !isSame(spell(target), words) ? [{ start, end, text: spell(target) }] : [];
}

/** The edits that make a reference name `target` in its own style. A label that was the file's name follows. */
export function retarget(text: string, reference: Reference, target: string): TextEdit[] {
  const { style, start, end, markup } = reference;
  const written = text.slice(start, end);
  if (style === 'wikilink') {
    const name = written.includes('/') ? target : baseNameOf(target);
    return [{ start, end, text: /\.md$/i.test(reference.target) ? name : withoutExtension(name) }];
  }
  if (style !== 'link' && !markup) {
    const needsTicks = style === 'bare' && /[^\p{L}\p{M}\p{N}_./~-]/u.test(target);
    return [{ start, end, text: needsTicks ? `\`${target}\`` : target }];
  }
  const encode = text[start - 1] === '<' ? (path: string) => path.replaceAll('%', '%25') : linkTarget;
  // A name that stays keeps its spelling, such as percent signs for Hangul.
  const isSameName = isSame(baseNameOf(target), baseNameOf(reference.target));
  const name = isSameName ? baseNameOf(written) : encode(baseNameOf(target));
  const edit = { start, end, text: encode(folderOf(target)) + name };
  // The label of a definition is what other lines call it by.
  const isDefinition = markup && text[markup[1] - 1] !== ')';
  return isDefinition ? [edit] : [...relabel(text, reference, target), edit];
}

/** The edits that make an import name `target` wherever it stands. A fragment or punctuation after it stays. */
export function retargetImport(document: MemoryDocument, { written, path }: ImportWord, target: string): TextEdit[] {
  const escaped = (name: string): string => name.replaceAll(' ', '\\ ');
  // Claude Code takes a word for an import only if it starts with one of these.
  const text = escaped(/^(?:~\/|[\w./-])/.test(target) ? target : `./${target}`);
  return document.importSpans(written).map(([start]) => ({ start, end: start + escaped(path).length, text }));
}

/** What is left of a link without its markup. A file's name loses its extension, or it would still name the file. */
export function labelOf(text: string, { label, start, end, target }: Reference): string {
  const words = text.slice(...(label ?? [start, end]));
  const bare = words.replaceAll('`', '');
  return isSame(baseNameOf(bare), baseNameOf(target)) ? stemOf(bare) : words;
}

/** The edit that turns a link into its label. Backticked and bare names have no markup to take off. */
export function unlink(text: string, reference: Reference): TextEdit[] {
  const { style, markup } = reference;
  return markup && style !== 'code' ? [{ start: markup[0], end: markup[1], text: labelOf(text, reference) }] : [];
}
