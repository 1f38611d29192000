import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { Content } from '../base/content';
import { isRecord } from '../base/is-record';
import { countNewlines } from '../document/lines';
import type { Disk } from '../system/disk/disk';
import { MAX_FILE_BYTES, type ReadProblem } from '../system/disk/volume';

/** Why a JSON file, or one key of it, has no effect. Each kind has a message under `settingsFault`. */
export interface JsonFault {
  kind: 'unreadable' | 'encoding' | 'comment' | 'trailing-comma' | 'syntax' | 'not-an-object' | 'wrong-type';
  line: number;
  key?: string;
  /** For a wrong value: which kind of value is right, with its choices or limit. */
  advice?: string;
  detail?: string;
}

export function faultMessage({ kind, line, key = '', advice = '', detail = '' }: JsonFault) {
  return { id: `settingsFault.${kind}`, values: { line, key, advice, detail } } as const;
}

interface JsonFile {
  data?: Record<string, unknown>;
  fault?: JsonFault;
}

export function syntaxFault(text: string): JsonFault {
  // Finding the line in a state file of many megabytes would take seconds.
  if (text.length > MAX_FILE_BYTES) return { kind: 'syntax', line: 1 };
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Nested deeper than the parser's stack: all that is known is that JSON.parse refused it.
  }
  const [first] = errors;
  if (!first) return { kind: 'syntax', line: 1 };
  const lineOf = (offset: number): number => countNewlines(text, 0, offset) + 1;
  if (printParseErrorCode(first.error) === 'InvalidCommentToken')
    return { kind: 'comment', line: lineOf(first.offset) };
  const before = text.slice(0, first.offset).trimEnd();
  return before.endsWith(',') && /[\]}]/.test(text.charAt(first.offset))
    ? { kind: 'trailing-comma', line: lineOf(before.length) }
    : { kind: 'syntax', line: lineOf(first.offset) };
}

/** Reads strict JSON with an object at the top. A missing file gives neither data nor a fault. */
export function parseJson(content: Content | ReadProblem): JsonFile {
  if (content === 'missing') return {};
  if (typeof content === 'string') return { fault: { kind: 'unreadable', line: 1 } };
  const text = content.text.replace(/^\uFEFF/, '');
  if (text.trim() === '') return { data: {} };
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? { data } : { fault: { kind: 'not-an-object', line: 1 } };
  } catch {
    return { fault: content.encoding === 'utf-8' ? syntaxFault(text) : { kind: 'encoding', line: 1 } };
  }
}

export function readJson(disk: Disk, path: string): JsonFile {
  return parseJson(disk.read(path));
}
