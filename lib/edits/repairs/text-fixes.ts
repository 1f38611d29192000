// Repairs that need only one file's text.

import { cutValue } from '../../audit/rules/weak-frontmatter';
import type { FrontmatterFault, RuleData } from '../../audit/types';
import { setField, setNoteFields } from '../../document/edit/frontmatter-edit';
import { applyEdits, linesOf, spliceLines } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { noteFields } from '../../document/note';
import { findSecrets, maskSecrets } from '../../document/secrets';
import { wordingFor } from '../../document/wording';

export function withoutSecrets(text: string, lines: ReadonlySet<number>, place: string): string {
  // The keys of the frontmatter are English in any note.
  const words = wordingFor(maskSecrets(text).slice(readFrontmatter(text)?.end ?? 0));
  const pointer = place ? words.secretAt(place) : words.secretRemoved;
  const secrets = findSecrets(text).filter(({ line }) => lines.has(line));
  return applyEdits(
    text,
    secrets.map(({ start, end }) => ({ start, end, text: pointer })),
  );
}

export function withImport(text: string, line: number, written: string, replacement: string): string {
  const old = linesOf(text)[line - 1] ?? '';
  return spliceLines(text, line, 1, [old.replace(`@${written}`, () => `@${replacement}`)]);
}

export function withScope(source: string, { fault, key, patterns }: RuleData['rule-scope-ignored']): string {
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

/** Quotes and fills in a note's name and description. One that is only too long is left for people to shorten. */
export function withFields(source: string, faults: readonly FrontmatterFault[], stem: string): string {
  let text = source;
  const raw = readFrontmatter(text)?.raw ?? '';
  for (const key of ['name', 'description'] as const) {
    const typed = faults.some((fault) => fault.endsWith('-yaml'))
      ? new RegExp(`^${key}:[ \\t]*(.+?)\\s*$`, 'm').exec(raw)?.[1]
      : cutValue(raw, key);
    if (typed) text = setField(text, [key], typed, false);
  }
  const frontmatter = readFrontmatter(text);
  if (frontmatter && frontmatter.syntax !== 'valid' && frontmatter.syntax !== 'loose') return source;
  const { name, description } = noteFields(frontmatter);
  const lead = /^[^\s#<].*/m.exec(maskSecrets(text).slice(frontmatter?.end ?? 0))?.[0] ?? stem;
  const summary = [...lead.replace(/^[\uFEFF\s*+>-]+|[*`]/g, '').trim()].slice(0, 120).join('');
  return setNoteFields(text, { ...(!name && { name: stem }), ...(!description && { description: summary || stem }) });
}
