import { expect, test } from 'vitest';
import { finishInSlices } from '../base/slices';
import { mentionsOf } from '../document/claims/mentions';
import { withOwnSecretsMasked } from '../document/masked';
import { contentOf } from '../system/disk/node-volume';
import { readersFor } from './facts';
import { adopt, analyse, countMissing, recordToKeep } from './record';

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
  await finishInSlices(adopt(adopted, 'rules', await finishInSlices(recordToKeep(read, 'rules'))));
  expect(mentionsOf.has(adopted.content)).toBe(true);
  expect(countMissing(adopted, 'rules')).toBeGreaterThan(0);
  expect(analyse(adopted, 'rules')).toBe(analyse(read, 'rules'));
});

test.each(KINDS.flatMap((kind) => [1, 200].map((times) => [kind, times])))(
  'what is kept of a %s, %i times over, gives the same facts and holds no word of it',
  async (kind, times) => {
    for (const use of times > 1 ? ['survey'] : ['rating', 'rules']) {
      const [read, adopted] = [textOf(kind, TEXT.repeat(times)), textOf(kind, TEXT.repeat(times))];
      const whole = analyse(read, use);
      const kept = await finishInSlices(recordToKeep(read, use));
      expect(kept).not.toMatch(/deploy|배포|pnpm|backup|Xk2p|other|finish|missing-path/i);
      await finishInSlices(adopt(adopted, use, kept));
      // A large text's masked copy has dots that stand nowhere in it.
      const lacking = readersFor(adopted, use).filter((reader) => !reader.has(adopted.content));
      expect(lacking).toEqual(times > 1 ? [withOwnSecretsMasked] : []);
      expect(analyse(adopted, use)).toBe(whole);
    }
  },
);
