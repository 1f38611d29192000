import path from 'node:path';
import { isRecord } from '../base/is-record';
import { type FileCall, keyOf, type TranscriptFacts, type Use, withCall } from './facts';
import { parseLine, type RawLine } from './lines';
import { shellReads } from './shell-reads';

type Json = Record<string, unknown>;

const TOOLS = new Map<unknown, Use>([
  ['Read', 'read'],
  ['Write', 'write'],
  ['Edit', 'write'],
  ['MultiEdit', 'write'],
]);
const MAX_RECENT_CALLS = 32;
const MAX_RECEIVED_LINES = 500;

/** A line with none of these holds no fact but its time, and is not parsed. */
const SIGNS = ['"file_path"', '"command"', '"instructions"', '"nested_memory"', '"is_error"'].map((sign) =>
  Buffer.from(sign),
);
const TIMESTAMP = Buffer.from('"timestamp"');

const recordsIn = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : []);
const shortText = (value: unknown): string | undefined =>
  typeof value === 'string' && value.length <= 4096 ? value : undefined;

export function timeOf(record: Json | undefined): number | undefined {
  return Date.parse(shortText(record?.timestamp) ?? '') || undefined;
}

/** The memory files that a record gave to Claude. `later`: on reading a file, or as a change to what it had. */
export function filesReceived({ type, attachment }: Json) {
  if (type !== 'attachment' || !isRecord(attachment)) return undefined;
  const nested = attachment.type === 'nested_memory';
  if (!nested && (attachment.type !== 'instructions' || !Array.isArray(attachment.files))) return undefined;
  const later = nested || attachment.changed === true;
  return recordsIn(nested ? [attachment.content] : attachment.files).flatMap(({ path, content }) =>
    typeof path === 'string' && typeof content === 'string' ? [{ path, content, later }] : [],
  );
}

function noteTime(facts: TranscriptFacts, at: number | undefined): void {
  if (at === undefined) return;
  facts.from = Math.min(facts.from ?? at, at);
  facts.to = Math.max(facts.to ?? at, at);
}

function settle(facts: TranscriptFacts, call: Omit<FileCall, 'id'>): void {
  facts.uses[call.key] = withCall(facts.uses[call.key], call);
}

function noteCalls(facts: TranscriptFacts, record: Json, blocks: Json[], at: number, home: string): void {
  // A fork starts with a copy of the conversation that it came from.
  if (record.forkedFrom || (record.requestSessionId && record.requestSessionId !== record.sessionId)) return;
  const shellFolder = shortText(record.cwd) ?? facts.cwd ?? path.sep;
  for (const { type, id, name, input } of blocks) {
    if (type !== 'tool_use' || !isRecord(input)) continue;
    const use = TOOLS.get(name);
    const files = use ? [shortText(input.file_path)] : shellReads(home, shellFolder, name, input.command, at);
    const calls = files.flatMap((file): FileCall | [] => {
      if (!file) return [];
      const key = keyOf(path.resolve(shellFolder, file));
      // Of other files, only those that a memory file imported are memory.
      if (!/\.md$/i.test(file) && !facts.uses[key]) return [];
      return { id: shortText(id)?.slice(-40) ?? '', key, use: use ?? 'read', at };
    });
    const excess = Math.min(facts.recent.length, facts.recent.length + calls.length - MAX_RECENT_CALLS);
    for (const call of facts.recent.splice(0, excess)) settle(facts, call);
    facts.recent = facts.recent.concat(calls);
  }
}

function noteRecord(facts: TranscriptFacts, record: Json, { offset, length }: RawLine, home: string): void {
  const time = timeOf(record);
  const at = time ?? facts.to ?? 0;
  noteTime(facts, time);
  if (facts.cwd === undefined && shortText(record.cwd)) {
    facts.cwd = shortText(record.cwd);
    facts.version = shortText(record.version)?.slice(0, 40);
    facts.parent = record.isSidechain === true ? shortText(record.sessionId) : undefined;
  }
  const blocks = isRecord(record.message) ? recordsIn(record.message.content) : [];
  if (record.type === 'assistant') noteCalls(facts, record, blocks, at, home);
  for (const { is_error, tool_use_id } of record.type === 'user' ? blocks : []) {
    const id = is_error === true && shortText(tool_use_id)?.slice(-40);
    if (id) facts.recent = facts.recent.filter((call) => call.id !== id);
  }
  const received = filesReceived(record);
  if (received && facts.received.length < MAX_RECEIVED_LINES) facts.received.push({ offset, length });
  for (const file of received ?? []) settle(facts, { key: keyOf(file.path), use: 'load', at });
}

/** Adds what a line says to `facts`. A line that is broken or of an unknown kind says nothing. */
export function noteLine(facts: TranscriptFacts, line: RawLine, home: string): void {
  const needsHead = facts.cwd === undefined || facts.from === undefined;
  const record = (needsHead || SIGNS.some((sign) => line.bytes.includes(sign))) && parseLine(line.bytes);
  if (record) noteRecord(facts, record, line, home);
  facts.offset = line.offset + line.length;
}

/** Notes the time of the last line that has one. */
export function noteEnd(facts: TranscriptFacts, lines: readonly RawLine[]): void {
  const timeIn = ({ bytes }: RawLine): number | undefined =>
    bytes.includes(TIMESTAMP) ? timeOf(parseLine(bytes)) : undefined;
  const last = lines.findLast(timeIn);
  noteTime(facts, last && timeIn(last));
}
