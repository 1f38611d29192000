import { isRecord } from '../base/is-record';
import { LineReader, parseLine } from './lines';
import { EXTENSION } from './listing';
import { withTranscript } from './read-facts';
import { timeOf } from './records';

const USER = Buffer.from('"user"');
const TOOL_RESULT = Buffer.from('"tool_use_id"');

/** Claude Code files its own reminders, and what commands print, as messages of the user. */
const NOT_TYPED = /^\s*(?:<(?:system-reminder|local-command-|task-notification|ide_|bash-std)|\[Request interrupted)/;
const COMMAND = /<command-(?:name|args)>([^<]*)</g;

/** What the person typed, if a line is a message of theirs. */
function typedIn(record: Record<string, unknown>): string | undefined {
  const { type, message, isMeta, isSidechain, isCompactSummary } = record;
  if (type !== 'user' || isMeta || isSidechain || isCompactSummary || !isRecord(message)) return undefined;
  const blocks: unknown[] = Array.isArray(message.content) ? message.content : [{ text: message.content }];
  const text = blocks
    .flatMap((block) => (isRecord(block) && typeof block.text === 'string' ? block.text : []))
    .filter((each) => !NOT_TYPED.test(each))
    .join('\n');
  const command = text.startsWith('<command-') ? [...text.matchAll(COMMAND)].map(([, words]) => words) : [text];
  return command.join(' ').trim() || undefined;
}

/** The person's last message before a tool call, which is named by its id or else by its time. */
export async function promptBefore(transcript: string, at: number, toolUse?: string): Promise<string | undefined> {
  if (!transcript.endsWith(EXTENSION)) return undefined;
  const call = toolUse && Buffer.from(JSON.stringify(toolUse));
  return withTranscript(transcript, async (file) => {
    let prompt: string | undefined;
    for await (const lines of new LineReader().batches(file, 0, (await file.stat()).size)) {
      for (const { bytes } of lines) {
        if (call && bytes.includes(call)) return prompt;
        const record = bytes.includes(USER) && !bytes.includes(TOOL_RESULT) ? parseLine(bytes) : undefined;
        const typed = record && typedIn(record);
        if (typed && (timeOf(record) ?? 0) > at) return prompt;
        prompt = typed ?? prompt;
      }
    }
    return prompt;
  });
}
