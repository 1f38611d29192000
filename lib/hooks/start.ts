import { secretValuesOf } from '../document/masked';
import { referencesOf } from '../document/parse';
import { maskSecrets } from '../document/secrets';
import { waitingCount } from '../history/spool';
import { resolve } from '../loader/resolve';
import type { Entry } from '../loader/types';
import { rememberedIn } from '../store/remembered-secrets';
import type { Answer, HookCall } from './call';
import { lastAudit, outdatedLines, toClaude } from './outdated';
import { refresh } from './refresh';
import { firstFew, say } from './words';

const MAX_OUTDATED = 3;
const MAX_NAMES = 3;
const MAX_NAME_LENGTH = 40;

/** Names the notes that an index lists past its cut. It quotes no line: one may hold a secret that nothing has found yet. */
function cutNotice(call: HookCall, { path, content, meter, lines }: Entry): string[] {
  if (!content || !meter?.cut || !lines) return [];
  const { lastLine } = meter.cut;
  const lost = [...new Set(referencesOf(content).flatMap(({ line, target }) => (line > lastLine ? target : [])))];
  if (lost.length === 0) return [say(call, 'cutText', { path, line: lastLine })];
  const known = rememberedIn(call.dataDir).with(secretValuesOf(content));
  const shown = lost.map((name, at) => (at < MAX_NAMES ? shortened(maskSecrets(name, known)) : name));
  return [say(call, 'cut', { path, line: lastLine, lost: firstFew(call, shown, MAX_NAMES).join(', ') })];
}

const shortened = (text: string): string =>
  text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH).toWellFormed()}…` : text;

function waitingNotice(call: HookCall): string[] {
  const count = waitingCount(call.dataDir);
  return count > 0 ? [say(call, count === 1 ? 'waitsOne' : 'waitsMany', { count })] : [];
}

/** The person's one line, and what Claude should know of the files that it has just been given. */
export async function atStart(call: HookCall): Promise<Answer | undefined> {
  const { disk, machine, cwd, source } = call;
  const { startup, memory } = resolve(disk, { ...machine, cwd });
  const isLoaded = (file: string, line: number): boolean =>
    startup.some(({ realPath, lines }) => realPath === file && lines?.some((each) => each.source === line));
  const files = startup.map(({ realPath }) => realPath);
  const outdated = outdatedLines(call, lastAudit(call), files, isLoaded);
  const hookSpecificOutput = toClaude(call, outdated, MAX_OUTDATED);

  // After a compaction Claude gets its memory anew, but the person has already been told.
  const notices =
    source === 'compact' ? [] : [...memory.flatMap(({ index }) => cutNotice(call, index)), ...waitingNotice(call)];
  const systemMessage = notices.length > 0 ? `Memoscope: ${notices.join(' ')}` : undefined;
  await refresh(call, 'start');
  return systemMessage || hookSpecificOutput ? { systemMessage, hookSpecificOutput } : undefined;
}
