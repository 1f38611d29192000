// A shell can write memory too. Before a command that names memory, the guard judges what the command line shows, and
// the files are noted. Afterwards those that changed are recorded, whichever program changed them.

import fs from 'node:fs';
import path from 'node:path';
import { type CommandLine, filesOf, isPattern } from '../base/command-line';
import { shortHash } from '../base/hash';
import { HOOKS_FOLDER } from '../connection/last-call';
import { changedBetween, type Stamps, stampsOf } from '../history/running-commands';
import { type Answer, type HookCall, objectIn } from './call';
import type { Attempt } from './guard';
import { memoryAmong } from './memory-map';
import { record, recordLater } from './record';

/** A pattern stands for its folder. */
const placesOf = (named: readonly string[]): string[] =>
  named.map((each) => (isPattern(each) ? path.dirname(each) : each));

const stampsFile = ({ dataDir, conversation, toolUse, input }: HookCall): string =>
  path.join(dataDir, HOOKS_FOLDER, 'shell', shortHash(JSON.stringify([conversation, toolUse, input.command])));

function keepStamps(call: HookCall, named: readonly string[]): void {
  try {
    fs.mkdirSync(path.dirname(stampsFile(call)), { recursive: true, mode: 0o700 });
    fs.writeFileSync(stampsFile(call), JSON.stringify(stampsOf(call.disk, placesOf(named))), { mode: 0o600 });
  } catch {
    // Then only the files that the command line names as its targets are recorded.
  }
}

/** The stamps from before the command, or undefined if they were not noted. */
function takeStamps(call: HookCall): Stamps | undefined {
  const kept = call.disk.text(stampsFile(call));
  if (kept === undefined) return undefined;
  fs.rmSync(stampsFile(call), { force: true });
  return objectIn(kept) as Stamps;
}

/** What a command would add to each file. A copy of other memory adds nothing to memory. */
async function attemptsOf(call: HookCall, { writes, words }: CommandLine): Promise<Attempt[]> {
  const { disk } = call;
  const copied = writes.flatMap(({ sources }) => sources);
  const moved = await memoryAmong(call, copied);
  const textsOf = (files: readonly string[]): string[] => filesOf(disk, files).flatMap((file) => disk.text(file) ?? []);
  const attempts = writes.map(({ file, texts, sources }): Attempt => {
    const before = disk.text(file) ?? '';
    const added = [...texts, ...textsOf(sources.filter((source) => !moved.includes(source)))];
    return { file, before, after: before + added.join('\n') };
  });
  // No reading of a command line can follow every way into a file, so all its words are judged as well.
  const held = textsOf([...writes.map(({ file }) => file), ...moved]).join('\n');
  const [first] = writes;
  return first ? [...attempts, { file: first.file, before: held, after: words.join('\n'), isCommand: true }] : [];
}

export async function beforeCommand(call: HookCall, line: CommandLine): Promise<Answer | undefined> {
  const answer =
    line.writes.length > 0 ? (await import('./guard')).judge(call, await attemptsOf(call, line)) : undefined;
  if (answer?.hookSpecificOutput?.permissionDecision === 'deny') return answer;
  keepStamps(call, line.named);
  const targets = line.writes.map(({ file }) => file);
  // Any program may rewrite a file that it is given, as a formatter does.
  const given = line.named.filter((file) => call.disk.isFile(file) && !line.reads.includes(file));
  await record(call, [...filesOf(call.disk, targets), ...given], 'before');
  return answer;
}

export async function afterCommand(call: HookCall, line: CommandLine): Promise<Answer | undefined> {
  const [stamps, places] = [takeStamps(call), placesOf(line.named)];
  const targets = line.writes.map(({ file }) => file);
  const onlyReads = targets.length === 0 && line.named.every((each) => line.reads.includes(each));
  if (stamps && !onlyReads && (call.inBackground || line.inBackground)) await recordLater(call, places, stamps);
  else {
    const known = targets.filter((file) => !isPattern(file));
    await record(call, stamps ? changedBetween(stamps, stampsOf(call.disk, places)) : known, 'after');
  }
  return line.reads.length > 0 ? (await import('./outdated')).onRead(call, filesOf(call.disk, line.reads)) : undefined;
}
