import { expect, test } from 'vitest';
import { finishInSlices } from '../base/slices';
import { mentionsOf } from '../document/claims/mentions';
import { contentOf } from '../system/disk/node-volume';
import { readersFor } from './facts';
import { adopt, analyse, countMissing, recordOf } from './record';

const TEXT = `---
name: 배포
description: Deploys are not finished yet
metadata:
  type: feedback
  modified: 2026-02-01T12:00:00Z
---
# Deploys

<!-- memoscope-ignore missing-path -->
Never use npm, always use pnpm. Run \`npm run ship\` from \`src/deploy.ts\`, and see [[other]], [it](b.md) and @docs/a.md.
The release is planned for 2026-03-05. The plan costs $40 a month. \`backup.timer\` is enabled. TODO: finish.
password: Xk2pq9Lm77

\`\`\`sh
make build
\`\`\`
`;

const textOf = (kind, text = TEXT) => ({ kind, content: contentOf(Buffer.from(text), 1_770_000_000_000) });

const KINDS = ['note', 'index', 'instructions', 'skill'];

test.each(KINDS.flatMap((kind) => [1, 200].map((times) => [kind, times])))(
  'every fact of a %s, %i times over, comes back from its record as it was read',
  async (kind, times) => {
    for (const use of ['survey', 'rating', 'rules']) {
      const [read, adopted] = [textOf(kind, TEXT.repeat(times)), textOf(kind, TEXT.repeat(times))];
      await finishInSlices(adopt(adopted, use, analyse(read, use)));
      expect(countMissing(adopted, use)).toBe(0);
      for (const reader of readersFor(read, use)) expect(reader(adopted.content)).toEqual(reader(read.content));
    }
  },
);

test('a record of the facts so far leaves the others to be worked out', async () => {
  const [read, adopted] = [textOf('note'), textOf('note')];
  mentionsOf(read.content);
  await finishInSlices(adopt(adopted, 'rules', recordOf(read, 'rules')));
  expect(mentionsOf.has(adopted.content)).toBe(true);
  expect(countMissing(adopted, 'rules')).toBeGreaterThan(0);
  expect(analyse(adopted, 'rules')).toBe(analyse(read, 'rules'));
});

test('the facts that are kept as plain text hold no word of their file', () => {
  const values = [];
  for (const json of analyse(textOf('note'), 'rating').split('\n'))
    JSON.parse(json, (_, value) => typeof value === 'string' && values.push(value));
  expect(new Set(values)).toEqual(new Set(['labelled', 'open-work']));
});
