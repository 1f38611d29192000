import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { memory, note, OVERGROWN } from '@/e2e/support/memory';

test('a note that only lost lines lead to is named, on the card of the cut', async () => {
  const app = await audit('memory-past-limit', OVERGROWN);
  expect(app.places).toEqual(['rule.md:7']);
  expect((await app.get('audit/cards')).body.cards.map(({ rule, total }) => [rule, total])).toEqual([
    ['index-over-limit', 3],
  ]);
});

test('a link from a note before the cut saves it', async () => {
  expect(
    (await audit('memory-past-limit', { ...OVERGROWN, ...memory({ 'early.md': note('early', 'See [[rule]].') }) }))
      .places,
  ).toEqual([]);
});
