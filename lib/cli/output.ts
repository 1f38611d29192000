import os from 'node:os';
import { styleText } from 'node:util';
import { shortPath } from '../i18n/short-path';

/** Text from files, made harmless for a terminal: control characters and direction overrides show as escapes. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same for a whole text, whose line ends may be CRLF. */
export function printableText(text: string): string {
  return text.split('\r\n').map(printable).join('\r\n');
}

export function shownPath(path: string): string {
  return printable(shortPath(path, os.homedir()));
}

/** Colour only on a terminal that wants it. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
}

/** Data, to standard output. */
export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(data: unknown): void {
  // JSON leaves some control characters as they are. Their escapes mean the same in it.
  print(printable(JSON.stringify(data, null, process.stdout.isTTY ? 2 : undefined)));
}

/** Progress and remarks, to standard error. */
export function remark(line: string): void {
  process.stderr.write(`${line}\n`);
}
