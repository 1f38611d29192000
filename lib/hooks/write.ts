import { isRecord } from '../base/is-record';
import { resolveWritten } from '../base/written-path';
import { type Answer, type HookCall, textOf } from './call';
import { isMemory } from './memory-map';

const withLineFeeds = (text: string): string => text.replaceAll('\r\n', '\n');

/** Claude Code also finds text whose quotes differ. Where this does not, the new text is judged as a line of its own. */
function edited(text: string, edit: Record<string, unknown>): string {
  const [old, next] = [withLineFeeds(textOf(edit.old_string)), textOf(edit.new_string)];
  if (!old || !text.includes(old)) return text ? `${text}\n${next}` : next;
  return edit.replace_all ? text.replaceAll(old, () => next) : text.replace(old, () => next);
}

/** The whole file is judged, since an edit can put a value after a label that is already there. */
function textAfter({ tool, input }: HookCall, before: string): string {
  if (tool === 'Write') return textOf(input.content);
  return (Array.isArray(input.edits) ? input.edits : [input]).filter(isRecord).reduce(edited, before);
}

/** Before or after Write, Edit or MultiEdit. */
export async function onWrite(call: HookCall): Promise<Answer | undefined> {
  const written = textOf(call.input.file_path);
  const file = resolveWritten(call, written);
  if (!written || !(await isMemory(call, file))) return undefined;
  const { record } = await import('./record');
  if (call.event === 'PostToolUse') return void (await record(call, [file], 'after'));

  const before = withLineFeeds(call.disk.text(file) ?? '');
  const answer = (await import('./guard')).judge(call, [{ file, before, after: textAfter(call, before) }]);
  if (answer?.hookSpecificOutput?.permissionDecision !== 'deny') await record(call, [file], 'before');
  return answer;
}
