import os from 'node:os';
import { styleText } from 'node:util';
import type { KnownSecrets } from '../document/secrets/known';
import { maskData, maskRanges } from '../document/secrets/mask-data';
import { shortPath } from '../i18n/short-path';

/** Text from files, made harmless for a terminal: control characters and direction overrides show as escapes. */
export function printable(text: string): string {
  return text.replace(
    /[^\n\t -~\u00A0-\u2029\u202F-\u2065\u206A-\uFFFF]/g,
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

type Style = Parameters<typeof styleText>[0];

/** Colour only on a terminal that wants it. */
export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
}

let secrets: (() => KnownSecrets) | undefined;

/** From now on nothing that is printed shows these, so that no command can forget to mask them. */
export function maskOutputWith(known: () => KnownSecrets): void {
  secrets = known;
}

const masked = (text: string): string => maskRanges(text, secrets?.().findIn(text) ?? []);

/** A text with line ends of its own, to standard output. */
export function printWhole(text: string): void {
  process.stdout.write(masked(text));
}

/** Data, to standard output. */
export function print(...lines: string[]): void {
  if (lines.length > 0) printWhole(`${lines.join('\n')}\n`);
}

/** Some lines under a title. Without any, the title is left out too. */
export function printList(title: string, lines: readonly string[], style: Style = 'bold'): void {
  if (lines.length > 0) print(styled(style, title), ...lines.map((line) => `  ${printable(line)}`), '');
}

export function printJson(data: unknown): void {
  const json = JSON.stringify(secrets ? maskData(data, secrets()) : data, null, process.stdout.isTTY ? 2 : undefined);
  // JSON leaves some control characters as they are. Their escapes mean the same in it.
  process.stdout.write(`${printable(json)}\n`);
}

/** Progress and remarks, to standard error. */
export function remark(line: string): void {
  process.stderr.write(`${masked(line)}\n`);
}
