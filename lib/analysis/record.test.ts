import { expect, test } from 'vitest';
import { finish } from '../base/pausable';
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

test.each(['note', 'index', 'instructions'].flatMap((kind) => [1, 200].map((times) => [kind, times])))(
  'every fact of a %s, %i times over, comes back from its record as it was read',
  (kind, times) => {
    const [read, adopted] = [textOf(kind, TEXT.repeat(times)), textOf(kind, TEXT.repeat(times))];
    finish(adopt(adopted, analyse(read)));
    expect(countMissing(adopted)).toBe(0);
    for (const reader of readersFor(read)) expect(reader(adopted.content)).toEqual(reader(read.content));
  },
);

test('a record of the facts so far leaves the others to be worked out', () => {
  const [read, adopted] = [textOf('note'), textOf('note')];
  mentionsOf(read.content);
  finish(adopt(adopted, recordOf(read)));
  expect(mentionsOf.has(adopted.content)).toBe(true);
  expect(countMissing(adopted)).toBeGreaterThan(0);
  expect(analyse(adopted)).toBe(analyse(read));
});
