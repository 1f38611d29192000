import type { Content } from '../../base/content';
import { setField } from '../../document/edit/frontmatter-edit';
import { linesOf, spliceLines } from '../../document/edit/text-edits';
import { countNewlines } from '../../document/lines';
import { frontmatterOf } from '../../document/parse';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

type ScopeFault = 'wrong-key' | 'not-at-start' | 'invalid-yaml' | 'too-complex' | 'unclosed' | 'no-patterns';

/** `key` is the frontmatter key as written, and `patterns` what it was meant to say. */
interface Data {
  fault: ScopeFault;
  key: string;
  patterns: string[];
}

const SCOPE_KEY =
  /^[ \t]*["']?(paths?|globs?|apply[-_]?to|applies[-_]?to|files|include|patterns?)["']?[ \t]*:(.*(?:\r?\n[ \t]*-[ \t].*){0,100})/im;

function patternsIn(written: string): string[] {
  return written
    .split(/\r?\n[ \t]*-[ \t]|,(?![^{]*\})/)
    .map((each) =>
      each
        .replace(/\s#.*/, '')
        .replace(/^[\s["']+|[\s"']+$|["']\s*\]\s*$/g, '')
        .replace(/^([^[]*)\]$/, '$1'),
    )
    .filter(Boolean);
}

function faultOf(content: Content): (Data & { line: number }) | undefined {
  const frontmatter = frontmatterOf(content);
  const head = content.text.slice(0, frontmatter?.end ?? 2000);
  const opening = /^\uFEFF?(?:\s|<!--[^>]*-->|#[^\n]*\n)*---\s*?\n/.exec(head)?.[0];
  const block = opening && head.slice(0, `${head}\n---`.indexOf('\n---', opening.length - 1));
  const match = block ? SCOPE_KEY.exec(block) : undefined;
  if (!match || /^alwaysApply:\s*true/m.test(head)) return undefined;
  const { 1: key = '', 2: written = '', index } = match;
  const patterns = patternsIn(written);
  if (patterns.every((each) => /^(?:\*\*(?:\/\*{1,2})?)?$/.test(each))) return undefined;
  const misplaced = /^\uFEFF?---/.test(head) ? 'unclosed' : 'not-at-start';
  const syntax = frontmatter?.syntax;
  const unread = syntax === 'too-complex' ? syntax : syntax === 'invalid' ? 'invalid-yaml' : 'no-patterns';
  const fault = frontmatter ? (key === 'paths' ? unread : 'wrong-key') : misplaced;
  return { fault, key, patterns, line: countNewlines(head, 0, index) + 1 };
}

function withScope(source: string, { fault, key, patterns }: Data): string {
  let lines = linesOf(source);
  const opening = lines.findIndex((line) => line.trim() === '---');
  const keyLine = lines.findIndex((line, at) => at > opening && new RegExp(`^\\s*["']?${key}["']?\\s*:`).test(line));
  let end = keyLine + 1;
  while (/^\s*- /.test(lines[end] ?? '')) end += 1;
  lines = lines.toSpliced(keyLine, end - keyLine, ...(fault === 'unclosed' ? ['---'] : []));
  // Whatever stood before the frontmatter goes just after it.
  const ahead = lines.splice(0, opening).filter((line) => line.trim());
  lines.splice(lines.findIndex((line, at) => at > 0 && line.trim() === '---') + 1, 0, ...ahead);
  const text = spliceLines(source, 1, linesOf(source).length, lines);
  return setField(
    text,
    ['paths'],
    patterns.map((pattern) => pattern.replace(/^\.\//, '')),
  );
}

export const ruleScopeIgnored: Rule<Data> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const found = file.role === 'rule' && !file.scope && file.status !== 'skipped' && faultOf(file.content);
      if (!found) return [];
      const { line, ...data } = found;
      return {
        ...locationAt(file, line),
        message: { id: `rules.rule-scope-ignored.faults.${data.fault}`, values: { key: data.key } },
        data,
      };
    }),

  canRepair: ({ fault }) => fault !== 'too-complex',
  repair: ({ findings: [{ data }], tools }) => tools.edit((text) => withScope(text, data)),
};
