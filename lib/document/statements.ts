import { type Content, perContent } from '../base/content';
import { supersededLines } from './corrections';
import { readFrontmatter } from './frontmatter';
import { countNewlines } from './lines';
import { maskedTextOf } from './masked';
import { bodyStartOf } from './parse';

/** A line by which a file isProseForClaude to Claude. */
export interface Statement {
  /** Composed, and with its secrets masked. */
  text: string;
  line: number;
  fenced: boolean;
  /** The heading that it stands under. */
  heading: string;
}

const MAX_STATEMENT_LENGTH = 2000;

/**
 * The lines of a text that match `sign`, which is tested on the whole text first. Frontmatter, comments, struck-out
 * words and statements that a correction has replaced are left out.
 */
export function statementsIn(source: string, sign: RegExp, bodyStart = readFrontmatter(source)?.end ?? 0): Statement[] {
  const text = /[\u1100-\u11FF\u3099\u309A]/.test(source) ? source.normalize('NFC') : source;
  if (!sign.test(text)) return [];
  const first = countNewlines(source, 0, bodyStart);
  const superseded = supersededLines(source);
  const statements: Statement[] = [];
  let [fence, heading, inComment] = ['', '', false];
  text.split('\n').forEach((whole, at) => {
    if (at < first) return;
    let line = whole.slice(0, MAX_STATEMENT_LENGTH).trim();
    const mark = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[0];
    if (mark && (!fence || mark.startsWith(fence))) {
      fence = fence ? '' : mark;
      return;
    }
    if (!fence && (inComment || line.startsWith('<!--'))) {
      inComment = !whole.includes('-->');
      return;
    }
    if (!fence && line.startsWith('#')) heading = line;
    if (line.includes('~~')) line = line.replace(/~~[^~]*~~/g, '');
    if (sign.test(line) && !superseded.has(at + 1))
      statements.push({ text: line, line: at + 1, fenced: fence !== '', heading });
  });
  return statements;
}

/** Makes a reader of statements run once for each version of a file. */
export function perStatement<T>(sign: RegExp, read: (statement: Statement, content: Content) => T[]) {
  return perContent((content) =>
    statementsIn(maskedTextOf(content), sign, bodyStartOf(content)).flatMap((statement) =>
      read(statement, content).map((found) => ({ ...found, line: statement.line })),
    ),
  );
}

/** Splits a line where a sentence ends, but not within a date such as `Mar. 5` or `2026. 3. 5.`. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[^\d\s][.!?;])(?<!\b(?:e\.g|i\.e)\.)\s+(?![\d])|(?<=\d[.!?;])\s+(?=[A-Z])|(?<=[。！？；])/);
}

/** Words by which a line isProseForClaude of something that is gone, is to be made, or is only an example. */
export const NOT_PRESENT =
  /\b(?:no longer|used to|formerly|previously|was|were|removed?|deleted?|renamed|moved|replace[sd]?|deprecated|legacy|old|obsolete|(?:does|do|did)(?: not|n['’]t) (?:exist|have)|(?:is|are|has|have) no|not (?:yet|present|found|defined)|missing|never|don['’]t|do not|avoid|instead of|creates?d?|generate[sd]?|outputs?|writes?|written|saved?|will|would|todo|planned|if|optional(?:ly)?|examples?|such as|like)\b|\be\.g\.|삭제|제거|없[다음으습는어]|옮[겼김]|이전|예전|더 이상|생성|만[들든]|예정|예시|예[:)]|예를|있으면|금지|削除|廃止|存在しない|移動|以前|旧|作成|生成|出力|予定|例[:：え]|あれば|删除|移除|不存在|创建|例如|如果/i;
