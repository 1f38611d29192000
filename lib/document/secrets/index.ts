import { lineCounter } from '../lines';
import { placedSecrets } from './contexts';
import { labelledSecrets } from './labelled';
import { privateKeys, urlPasswords, vendorTokens } from './shapes';
import type { Span } from './span';

export { SECRET_KINDS, type SecretKind } from './span';

export const MASK = '•';

/** `start` and `end` are the offsets of the value alone, without its label or quotes. */
export interface Secret extends Span {
  line: number;
}

/** Vendor tokens, private keys, passwords in URLs and labelled passwords, in order and without overlaps. */
export function findSecrets(text: string): Secret[] {
  const spans = [
    ...privateKeys(text),
    ...vendorTokens(text),
    ...urlPasswords(text),
    ...labelledSecrets(text),
    ...placedSecrets(text),
  ];
  const lineAt = lineCounter(text);
  const secrets: Secret[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else secrets.push({ ...span, line: lineAt(span.start) });
  }
  return secrets;
}

/** The text with each secret's characters as dots. Every offset and line number stays as it was. */
export function maskSecrets(text: string, secrets: readonly Secret[] = findSecrets(text)): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of secrets) {
    masked += text.slice(from, start) + text.slice(start, end).replace(/[^\r\n]/g, MASK);
    from = end;
  }
  return masked + text.slice(from);
}
