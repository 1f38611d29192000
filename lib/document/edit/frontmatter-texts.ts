import { spansOf } from '../code';
import { fieldAt, frontmatterFields, textsIn } from '../fields';
import { readFrontmatter } from '../frontmatter';
import { editFrontmatter, textEdit } from './frontmatter-edit';
import { applyEdits, type TextEdit } from './text-edits';

// Changes to the strings of a frontmatter, each of which stays where it is and gets the quotes that it needs.

/** Changes a top-level value, or each item of its list. */
export function changeTexts(text: string, key: string, change: (value: string) => string): string {
  const texts = fieldAt(frontmatterFields(text), key)?.texts ?? [];
  const edits = texts.flatMap((each) => (change(each.value) === each.value ? [] : textEdit(each, change(each.value))));
  return editFrontmatter(text, edits);
}

/** Makes loose or invalid YAML valid, as far as quotes, a space after a colon and spaces for tabs can. */
export function withValidYaml(source: string): string {
  const frontmatter = readFrontmatter(source);
  if (!frontmatter) return source;
  const tabs = frontmatter.syntax === 'valid' ? [] : spansOf(/^\t+/gm, frontmatter.raw, frontmatter.start);
  const spaces = tabs.map(([start, end]) => ({ start, end, text: '  '.repeat(end - start) }));
  const text = editFrontmatter(source, spaces);
  const quotings = textsIn(frontmatterFields(text))
    .filter(({ style }) => style === 'invalid')
    .map((each) => textEdit(each, each.value))
    .map((edit) => (text[edit.start - 1] === ':' ? { ...edit, text: ` ${edit.text}` } : edit));
  return editFrontmatter(text, quotings);
}

const MARK = /M\uE000(\d+)\uE001/g;

/** Like `applyEdits`, but a frontmatter value that an edit falls in stays one valid value, whatever is put in. */
export function applyEditsKeepingYaml(text: string, edits: readonly TextEdit[]): string {
  const frontmatter = readFrontmatter(text);
  if (!frontmatter) return applyEdits(text, edits);
  const limit = frontmatter.start + frontmatter.raw.length;
  // Each edit first leaves a mark that means nothing to YAML, so that the value around it can still be read.
  const marks = edits.map((edit, at) => (edit.end <= limit ? { ...edit, text: `M\uE000${at}\uE001` } : edit));
  const marked = applyEdits(text, marks);
  const filled = (words: string): string => words.replace(MARK, (mark, at) => edits[Number(at)]?.text ?? mark);
  const rewritten = textsIn(frontmatterFields(marked)).flatMap((each) => {
    const value = filled(each.value);
    const canStay = value === each.value || (each.style === 'block' && !value.includes('---'));
    return canStay ? [] : textEdit(each, value);
  });
  return filled(editFrontmatter(marked, rewritten));
}
