import { type Content, perContent } from '../disk/volume';
import { countNewlines } from '../markdown/lines';
import { bodyStartOf } from '../markdown/parse';
import type { MemoryFile } from '../projects/survey';
import { findSecrets, maskSecrets } from '../secrets';
import { spelledOut } from './text/hidden';
import type { Spot } from './types';

const MAX_QUOTE_LENGTH = 240;

export const secretsOf = perContent((content) => findSecrets(content.text));

/** A file's text with its secrets as dots. */
export const maskedTextOf = perContent((content) =>
  secretsOf(content).length === 0 ? content.text : maskSecrets(content.text, secretsOf(content)),
);

const lineStartsOf = perContent((content) => {
  const starts = [0];
  for (let at = content.text.indexOf('\n'); at >= 0; at = content.text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

export function lineOf(content: Content, line: number, text = content.text): string {
  const starts = lineStartsOf(content);
  return text.slice(starts[line - 1] ?? text.length, starts[line]).trim();
}

/** A line as evidence: masked, with hidden characters spelled out, and shortened around `near`. */
export function spotAt({ path, content }: Pick<MemoryFile, 'path' | 'content'>, line: number, near = ''): Spot {
  if (!content) return { path, line };
  const text = lineOf(content, line, maskedTextOf(content));
  const from = text.length > MAX_QUOTE_LENGTH ? Math.max(0, text.indexOf(near) - MAX_QUOTE_LENGTH / 3) : 0;
  const to = from + MAX_QUOTE_LENGTH;
  return {
    path,
    line,
    quote: `${from > 0 ? '…' : ''}${spelledOut(text.slice(from, to).toWellFormed())}${to < text.length ? '…' : ''}`,
  };
}

/** The first line that says something: past the frontmatter, and no heading if there is anything else. */
export function firstLineOf(content: Content): number {
  const start = bodyStartOf(content);
  const offset = content.text.slice(start, start + 5000).search(/^[^\s#]/m);
  return countNewlines(content.text, 0, start + Math.max(0, offset)) + 1;
}
