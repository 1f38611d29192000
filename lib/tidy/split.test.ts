import { expect, test } from 'vitest';
import { linked } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';
import { finishInSlices } from '../base/slices';
import { tokensOf } from '../document/tokens';
import { splitBySubject } from './split';

test('notes of one subject stay in one part, whatever their names', async () => {
  const [ledger, fonts] = [
    'The ledger export rounds invoices for accounting.',
    '본문 글꼴은 프리텐다드이고 굵기는 보통으로 맞춘다.',
  ];
  const { workspace } = open({
    files: linked({ a: ledger, b: fonts, c: `${ledger} Monthly.`, d: `${fonts} 제목도.` }),
  });
  const notes = (await workspace.survey(workspace.startProject())).folders[0].topics as Parameters<
    typeof splitBySubject
  >[0];
  const limit = 2 * Math.max(...notes.map(({ content }) => tokensOf(content)));
  const parts = await finishInSlices(splitBySubject(notes, limit));
  expect(parts.map((part) => part.map(({ name }) => name).join()).sort()).toEqual(['a.md,c.md', 'b.md,d.md']);
});
