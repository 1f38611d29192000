// Bash can write memory too. Before a command that names memory, the guard judges what the command line shows, and
// the files are noted. Afterwards those that changed are recorded, whichever program changed them.

import fs from 'node:fs';
import path from 'node:path';
import { escapeRegExp } from '../base/escape';
import { hashOf } from '../base/hash';
import { HOOKS_FOLDER } from '../connection/last-run';
import { listMemoryFiles } from '../loader/memory-files';
import { type Answer, type HookCall, objectIn, textOf } from './call';
import { isMemory } from './memory-map';
import { readCommandLine } from './shell-writes';

/** A command with more paths than this is looked at only this far. */
const MAX_PATHS = 200;

const isPattern = (file: string): boolean => /[*?{$]/.test(path.basename(file));

async function memoryAmong(call: HookCall, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const each of [...new Set(paths)].slice(0, MAX_PATHS)) if (await isMemory(call, each)) found.push(each);
  return found;
}

/** The stamp of each named file, and of each note in a named folder. A pattern stands for its folder. */
function stampsOf({ disk }: HookCall, named: readonly string[]): Record<string, string> {
  const files = named
    .map((each) => (isPattern(each) ? path.dirname(each) : each))
    .flatMap((each) =>
      disk.isFolder(each) ? listMemoryFiles(disk, each).names.map((name) => path.join(each, name)) : each,
    )
    .filter((file) => disk.isFile(file));
  return Object.fromEntries(files.map((file) => [file, disk.volume.item(disk.realPath(file)).stamp]));
}

function matching({ disk }: HookCall, pattern: string): string[] {
  const source = path.basename(pattern).split(/[*?]/).map(escapeRegExp).join('.*');
  const names = disk.list(path.dirname(pattern)).filter((name) => new RegExp(`^${source}$`).test(name));
  return names.map((name) => path.join(path.dirname(pattern), name));
}

const stampsFile = ({ dataDir, conversation, toolUse, input }: HookCall): string =>
  path.join(
    dataDir,
    HOOKS_FOLDER,
    'shell',
    hashOf(JSON.stringify([conversation, toolUse, input.command])).slice(0, 16),
  );

function keepStamps(call: HookCall, named: readonly string[]): void {
  try {
    fs.mkdirSync(path.dirname(stampsFile(call)), { recursive: true, mode: 0o700 });
    fs.writeFileSync(stampsFile(call), JSON.stringify(stampsOf(call, named)), { mode: 0o600 });
  } catch {
    // Then only the files that the command line names as its targets are recorded.
  }
}

/** The files that differ from before the command, or undefined if they were not noted. */
function changedFiles(call: HookCall, named: readonly string[]): string[] | undefined {
  const kept = call.disk.text(stampsFile(call));
  if (kept === undefined) return undefined;
  fs.rmSync(stampsFile(call), { force: true });
  const [before, after] = [objectIn(kept), stampsOf(call, named)];
  return Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);
}

export async function onShell(call: HookCall): Promise<Answer | undefined> {
  const { disk, event, input } = call;
  const line = readCommandLine(call, textOf(input.command));
  const named = await memoryAmong(call, [...line.writes.map(({ file }) => file), ...line.named]);
  if (named.length === 0) return undefined;
  const writes = line.writes.filter(({ file }) => named.includes(file));
  const targets = writes.map(({ file }) => file).filter((file) => !isPattern(file));
  const { record } = await import('./record');
  if (event === 'PostToolUse') return void (await record(call, changedFiles(call, named) ?? targets, 'after'));

  // What a command adds is judged by itself, but a copy of other memory adds nothing to memory.
  const moved = await memoryAmong(
    call,
    writes.flatMap(({ sources }) => sources),
  );
  const attempts = writes.map(({ file, texts, sources }) => ({
    file,
    before: '',
    after: [...texts, ...sources.flatMap((source) => (moved.includes(source) ? [] : (disk.text(source) ?? [])))].join(
      '\n',
    ),
  }));
  const answer = attempts.length > 0 ? (await import('./guard')).judge(call, attempts) : undefined;
  if (answer?.hookSpecificOutput?.permissionDecision === 'deny') return answer;
  keepStamps(call, named);
  const matched = writes.flatMap(({ file }) => (isPattern(file) ? matching(call, file) : []));
  // Any program may rewrite a file that it is given, as a formatter does.
  const given = named.filter((file) => disk.isFile(file));
  await record(call, [...targets, ...given, ...matched.slice(0, MAX_PATHS)], 'before');
  return answer;
}
