import path from 'node:path';
import { DAY_MS, isoDay } from '../base/days';
import { textOf } from '../loader/entry';
import { MAX_INDEX_LINES } from '../loader/index-cut';
import { resolve } from '../loader/resolve';
import { CLAUDE_CODE_VERSION, type Launch } from '../loader/types';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { type DemoFiles, file } from './notes';

const TALKS = [
  {
    id: '7c1e52aa-0b6f-4d11-9c3e-5f20d1a4b801',
    age: 40,
    reads: ['feedback_production-migrations.md', 'reference_rollback.md'],
  },
  {
    id: 'e93b07d4-6a28-4f5c-8e71-2cb9a60f3d42',
    age: 6,
    reads: ['project_payment-retries.md'],
    writes: 'project_checkout-rewrite.md',
  },
];

/** Transcripts for a project that is on disk: one from before its index overflowed, and one from after. */
export function conversations(launch: Launch, memoryFolder: string, now: number): DemoFiles {
  const { startup } = resolve(new Disk(nodeVolume), launch);
  const entries = TALKS.map(({ id, age, reads, writes }) => {
    const then = now - age * DAY_MS;
    const record = (more: object): string =>
      JSON.stringify({ cwd: launch.cwd, version: CLAUDE_CODE_VERSION, timestamp: new Date(then), ...more });
    const call = (name: string, note: string): string =>
      record({
        type: 'assistant',
        message: { content: [{ type: 'tool_use', name, input: { file_path: path.join(memoryFolder, note) } }] },
      });
    const wasWritten = (line: string): boolean => !/^- \d{4}-/.test(line) || line.slice(2, 12) <= isoDay(then);
    const files = startup.map((entry) => {
      const earlier = entry.content?.text.trim().split('\n').filter(wasWritten) ?? [];
      return {
        path: entry.path,
        content: entry.role === 'index' && earlier.length < MAX_INDEX_LINES ? earlier.join('\n') : textOf(entry),
      };
    });
    const received = record({ type: 'attachment', attachment: { type: 'instructions', files } });
    return [
      `${id}.jsonl`,
      file(age, received, ...reads.map((note) => call('Read', note)), ...(writes ? [call('Write', writes)] : [])),
    ];
  });
  return Object.fromEntries(entries);
}
