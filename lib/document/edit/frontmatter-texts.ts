import { fieldAt, frontmatterFields, textsIn } from '../fields';
import { readFrontmatter } from '../frontmatter';
import { editFrontmatter, textEdit } from './frontmatter-edit';
import { applyEdits, type TextEdit } from './text-edits';

// Changes to the strings of a frontmatter, each of which stays where it is and gets the quotes that it needs.

/** Changes a top-level value, or each item of its list. */
export function changeTexts(text: string, key: string, change: (value: string) => string): string {
  const texts = fieldAt(frontmatterFields(text), key)?.texts ?? [];
  return editFrontmatter(
    text,
    texts.flatMap((each) => (change(each.value) === each.value ? [] : textEdit(each, change(each.value)))),
  );
}

/** Makes loose or invalid YAML valid, as far as quotes, a space after a colon and spaces for tabs can. */
export function withValidYaml(source: string): string {
  const frontmatter = readFrontmatter(source);
  if (!frontmatter) return source;
  const { raw, start, syntax } = frontmatter;
  const tabs = [...(syntax === 'valid' ? '' : raw).matchAll(/^\t+/gm)].map(({ 0: { length }, index }) => ({
    start: start + index,
    end: start + index + length,
    text: '  '.repeat(length),
  }));
  const text = editFrontmatter(source, tabs);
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
  const marked = applyEdits(
    text,
    edits.map((edit, at) => (edit.end <= limit ? { ...edit, text: `M\uE000${at}\uE001` } : edit)),
  );
  const filled = (words: string): string => words.replace(MARK, (mark, at) => edits[Number(at)]?.text ?? mark);
  const rewritten = textsIn(frontmatterFields(marked)).flatMap((each) => {
    const value = filled(each.value);
    const canStay = value === each.value || (each.style === 'block' && !value.includes('---'));
    return canStay ? [] : textEdit(each, value);
  });
  return filled(editFrontmatter(marked, rewritten));
}
