import assert from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import { report } from './measure';
import { type Subject, subject } from './subject';

const CONVERSATIONS = 20;
const READS_EACH = 2500;

function writeTranscripts({ store, project }: Subject): void {
  const line = (type: string, block: object): string =>
    `${JSON.stringify({ type, cwd: project, timestamp: '2026-01-01T00:00:00Z', message: { content: [block] } })}\n`;
  const file_path = path.join(store, 'memory/MEMORY.md');
  const exchange = [
    line('assistant', { type: 'tool_use', id: 'a', name: 'Read', input: { file_path } }),
    line('user', { type: 'tool_result', tool_use_id: 'a', is_error: false, content: 'text 글 '.repeat(2300) }),
    line('unknown', {}),
  ].join('');
  for (let at = 0; at < CONVERSATIONS; at++)
    fs.writeFileSync(path.join(store, `${at}.jsonl`), exchange.repeat(READS_EACH));
  const long = line('assistant', {
    type: 'tool_use',
    id: 'b',
    name: 'Write',
    input: { file_path, content: 'x'.repeat(50e6) },
  });
  fs.appendFileSync(path.join(store, '0.jsonl'), long + exchange.slice(0, 100));
}

async function scanned(home: Subject) {
  const server = await home.launch();
  await server.settled();
  const { rows } = JSON.parse(await server.get('/api/inventory', { q: 'MEMORY.md', project: home.project }));
  const used = await server.used();
  await server.stop();
  return { ...used, reads: rows[0].reads };
}

/** The memory that 1 GB of transcripts costs, with a 50 MB line, unknown records and a half-written last line. */
export async function transcripts(): Promise<void> {
  const home = await subject([1, 100, 0]);
  const without = await scanned(home);
  writeTranscripts(home);
  const withThem = await scanned(home);
  assert.equal(withThem.reads, CONVERSATIONS * READS_EACH);
  const cpu = `${((withThem.cpuMs - without.cpuMs) / 1000).toFixed(1)} s of processor time`;
  report('More peak memory with 1 GB of transcripts', withThem.peakMegabytes - without.peakMegabytes, 150, 'MB', cpu);
}
