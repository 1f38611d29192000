import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '../base/days';
import { spoolWrite } from '../history/spool';
import { INDEX_NAME } from '../loader/index-cut';

/** Something that Claude wrote, and the message that led to it. */
interface Written {
  project: string;
  conversation: string;
  age: number;
  prompt: string;
  note: string;
  /** For a note that was there before: its text then. A new note came with its line of the index. */
  former?(text: string): string;
}

const WRITTEN: Written[] = [
  {
    project: 'storefront',
    conversation: '3f8a61c2-94d7-4b0e-a5c3-71e2d08b6f19',
    age: 5,
    prompt: 'The flag is called one_page now. Remember that, and why we are rewriting the checkout.',
    note: 'project_checkout-rewrite.md',
    former: (text) => text.replace('`one_page`', '`new_checkout`').replace(/\n\*\*Why.*/s, ''),
  },
  {
    project: '일기장',
    conversation: 'b52d9e70-1c4a-4f83-9d26-e8a7403c5b64',
    age: 4,
    prompt: '달력은 월요일부터 시작하게 해 줘. 앞으로도 그렇게 기억해.',
    note: 'project_calendar-view.md',
  },
  {
    project: 'storefront',
    conversation: 'd07c43b9-58e1-42a6-b3f0-9a16c5e2874d',
    age: 1,
    prompt: 'Connect to staging and count the open orders. Note down how you got in.',
    note: 'reference_staging-database.md',
  },
];

/** Fills the inbox as the hooks would have, with the transcripts that hold each message. */
export function writeWaitingChanges(
  dataDir: string,
  placesOf: (project: string) => { cwd: string; memory: string },
  now: number,
): void {
  for (const { project, conversation, age, prompt, note, former } of WRITTEN) {
    const { cwd, memory } = placesOf(project);
    const at = now - age * DAY_MS;
    const transcript = path.join(memory, '..', `${conversation}.jsonl`);
    const message = { type: 'user', cwd, timestamp: new Date(at - 60_000), message: { content: prompt } };
    fs.writeFileSync(transcript, `${JSON.stringify(message)}\n`);
    fs.utimesSync(transcript, new Date(at), new Date(at));
    const spool = (name: string, time: number, before: (text: string) => string | null): void => {
      const write = { path: path.join(memory, name), conversation, transcript, cwd };
      const text = fs.readFileSync(write.path, 'utf8');
      spoolWrite(dataDir, { ...write, phase: 'before', text: before(text), at: time });
      spoolWrite(dataDir, { ...write, phase: 'after', text, at: time + 1 });
    };
    spool(note, at, former ?? (() => null));
    const withoutEntry = (text: string): string => text.replace(new RegExp(`^.*\\(${note}\\).*\n`, 'm'), '');
    if (!former) spool(INDEX_NAME, at + 2, withoutEntry);
  }
}
