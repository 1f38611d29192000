import { expect, test } from 'vitest';
import { reading } from '../../../e2e/audit/reading';

test.each([
  ['배포는 3월 5일까지.\n\nThe audit is due 2026-02-20.', { plans: ['2026-03-05', '2026-02-20'] }],
  ['결제 모듈 정리\n\nTODO를 남겨 둔다', { states: ['open-work'], logTitle: '작업 로그' }],
  ['비밀번호: Xk7#mQ2p9z'.normalize('NFD'), { secrets: ['Xk7#mQ2p9z'] }],
])('%s', (text, expected) => expect(reading(text)).toMatchObject(expected));
