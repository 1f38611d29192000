// Records the conformance cases again on another release of Claude Code, and lists those whose outcome changed.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { claudeFor, converse } from '../e2e/support/claude';
import { scratchRoot } from '../e2e/support/cli';
import { expand, type Layout, layOut } from '../e2e/support/layout';
import { filesInMessages, type SentFile } from '../lib/transcripts/sent-files';
import { claudeToRecord } from './record-program';

interface Recorded extends Layout {
  name: string;
  anyFileOrder?: boolean;
  anyLineOrder?: boolean;
  expected: Record<string, SentFile[]>;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, only: { type: 'string', default: '' } },
});
const { program, version } = claudeToRecord(positionals[0]);

async function record(recorded: Recorded): Promise<Recorded['expected']> {
  const root = scratchRoot();
  try {
    const place = layOut(recorded, root);
    const replies = place.touch ? [{ tool: 'Read', input: { file_path: place.touch } }] : [];
    const [first, second] = await converse(place, replies, { program: claudeFor(place, program) });
    if (!first) throw new Error(`${recorded.name}: Claude Code sent no request.`);
    const portable = (text: string): string =>
      text
        .replaceAll('/etc/claude-code', `${root}/managed`)
        .replaceAll(root, '{root}')
        .replaceAll(expand('{slug}', root), '{slug}');
    const filesIn = (messages: unknown[]): SentFile[] =>
      filesInMessages(messages).map((file) => ({ ...file, path: portable(file.path), text: portable(file.text) }));
    return {
      startup: filesIn(first.messages),
      ...(place.touch && { onTouch: filesIn(second?.messages.slice(first.messages.length) ?? []) }),
    };
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}

function differences({ expected, anyFileOrder, anyLineOrder }: Recorded, now: Recorded['expected']): string[] {
  const gist = ({ text, truncated }: SentFile): string =>
    `${Boolean(truncated)} ${anyLineOrder ? text.split('\n').sort() : text}`;
  return Object.entries(now).flatMap(([moment, files]) => {
    const [before, after] = [expected[moment] ?? [], files].map(
      (list) => new Map(list.map((file) => [file.path, gist(file)])),
    ) as [Map<string, string>, Map<string, string>];
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
    const isReordered = !anyFileOrder && moment === 'startup' && [...before.keys()].join() !== [...after.keys()].join();
    if (changed.length === 0) return isReordered ? [`${moment}: another order`] : [];
    return changed.map(
      (file) =>
        `${moment}: ${file} ${!after.has(file) ? 'no longer loads' : before.has(file) ? 'has another text' : 'now loads'}`,
    );
  });
}

const folder = fileURLToPath(new URL('../e2e/conformance/cases', import.meta.url));
let [count, changed] = [0, 0];
for (const file of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
  const { cases }: { cases: Recorded[] } = JSON.parse(fs.readFileSync(file, 'utf8'));
  for (const recorded of cases.filter(({ name }) => new RegExp(values.only).test(name))) {
    const now = await record(recorded);
    const lines = differences(recorded, now);
    count += 1;
    if (lines.length === 0) continue;
    changed += 1;
    recorded.expected = now;
    console.log([recorded.name, ...lines].join('\n  '));
  }
  if (values.write) fs.writeFileSync(file, `${JSON.stringify({ claudeCode: version, cases }, null, 1)}\n`);
}
console.log(`${changed} of ${count} cases changed on Claude Code ${version}.`);
process.exitCode = changed > 0 ? 1 : 0;
