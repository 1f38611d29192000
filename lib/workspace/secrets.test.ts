import { expect, test } from 'vitest';
import { scratch, workspaceIn } from '@/e2e/support/scratch';
import { fingerprintsOf } from '../document/secrets';
import { rememberSecrets } from '../store/secrets';
import { contentOf } from '../system/disk/node-volume';

test('a large file is searched between its own secrets, and again for one that is remembered later', async () => {
  const { secrets, store } = workspaceIn(scratch({}));
  const [first, later] = ['Vb7qZx91Lm4kTr', 'Hn3sWd82Pq5jYc'];
  const own = Array.from({ length: 4000 }, (_, at) => `password: Xk2pq9Lm${at}\n`);
  const content = contentOf(Buffer.from(own.with(3000, `Type ${first}, then ${later}.\n`).join('')), 0);
  const metAfter = async (value) => {
    await rememberSecrets(store, fingerprintsOf([value]));
    secrets.add('app', [content]);
    return (await secrets.load()).values.filter((each) => !each.startsWith('Xk2'));
  };
  expect(await metAfter(first)).toEqual([first]);
  expect(await metAfter(later)).toEqual([first, later]);
});
