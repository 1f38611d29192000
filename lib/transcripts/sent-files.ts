import { isRecord } from '../base/is-record';
import { textOf } from '../loader/entry';
import { INDEX_NAME } from '../loader/index-cut';
import type { Entry } from '../loader/types';
import type { Disk } from '../system/disk/disk';

/** A memory file as Claude got it. */
export interface SentFile {
  path: string;
  text: string;
  truncated?: boolean;
}

const HEADING = /(?:^|\n|context: )Contents of ((?:[/<]|[A-Za-z]:[\\/])[^\n]*):(?=\n\n|\n?$)/g;
const QUOTED = "Each line's leading";

function textsIn(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  if (Array.isArray(content)) return content.flatMap(textsIn);
  return isRecord(content) ? textsIn(content.text ?? content.content) : [];
}

/** Takes off what Claude Code puts around an index: the quote marks, and its warning about a cut. */
export function sentFile(path: string, body: string): SentFile {
  const text = body.startsWith(QUOTED) ? body.slice(body.indexOf('\n\n') + 2).replace(/^> ?/gm, '') : body;
  const warning = text.search(/\n\n(?:> )?WARNING: MEMORY\.md is/);
  return warning < 0 ? { path, text: text.trim() } : { path, text: text.slice(0, warning).trim(), truncated: true };
}

/** A heading may end in a remark in brackets, which a path can hold too. */
function pathIn(heading: string): string {
  return /^(.*?(?:\.\w{1,10}|>)) \([^/\\]*\)$/.exec(heading)?.[1] ?? heading.replace(/ \([^()/\\]*\)$/, '');
}

/** The memory files that a request's messages quote, in order. */
export function filesInMessages(messages: readonly unknown[]): SentFile[] {
  return textsIn(messages)
    .flatMap((text) => text.split(/\n?<\/?system-reminder>\n?/))
    .flatMap((block) => {
      const headings = [...block.matchAll(HEADING)];
      return headings.map(({ 0: whole, 1: heading = '', index }, at) =>
        sentFile(pathIn(heading), block.slice(index + whole.length + 2, headings[at + 1]?.index)),
      );
    });
}

const AGENT_MEMORY = /^# Persistent Agent Memory\n[^`]*`([^\n]+?[\\/])`[\s\S]*?\n## MEMORY\.md\n\n([\s\S]*)/m;
const NO_INDEX = 'Your MEMORY.md is currently empty.';

/** The main agent's index, which ends a part of a request's system prompt. */
export function filesInSystemPrompt(system: unknown): SentFile[] {
  return textsIn(system).flatMap((text) => {
    const [, folder, body = ''] = AGENT_MEMORY.exec(text) ?? [];
    return folder && !body.startsWith(NO_INDEX) ? sentFile(folder + INDEX_NAME, body) : [];
  });
}

const plain = (text: string): string => text.replaceAll('\r\n', '\n').trim();

/** Sets files that Claude got against those that the loader names. Order and a link's name for a file do not count. */
export function compareSent(disk: Disk, sent: readonly SentFile[], predicted: readonly Entry[]) {
  const keyOf = (path: string): string => (disk.path.isAbsolute(path) ? disk.realPath(path) : path).normalize('NFC');
  const got = new Map(sent.map((file) => [keyOf(file.path), file]));
  const expected = new Map(predicted.map((entry) => [keyOf(entry.path), entry]));
  return [...new Set([...expected.keys(), ...got.keys()])].map((key) => {
    const [file, entry] = [got.get(key), expected.get(key)];
    const [sentText, predictedText] = [plain(file?.text ?? ''), plain(entry ? textOf(entry) : '')];
    // Notes of one moment are listed in any order.
    const canonical = (text: string): string =>
      entry?.reason === 'index-generated' ? text.split('\n').sort().join('\n') : text;
    const isSame = canonical(sentText) === canonical(predictedText);
    const state = !file ? 'only-predicted' : !entry ? 'only-sent' : isSame ? 'same' : 'differs';
    return { path: entry?.path ?? file?.path ?? key, layer: entry?.layer, state, sentText, predictedText } as const;
  });
}
