// Notes that give Tidy something of each kind to suggest.

import type { NoteSpec } from './notes';

// biome-ignore format: a note a line
export const UNTIDY_STOREFRONT: NoteSpec[] = [
  ['feedback', 'server-totals', 'Server totals', 'totals are computed on the server, never taken from the form', 33, 'Totals are computed on the server, never taken from the form.'],
  ['project', 'image-cdn', 'Image CDN', 'move to the image CDN completed', 47, 'All product photos come from the CDN now, and the old bucket is deleted.'],
  ['project', 'webhook-retries', 'Webhook retries', 'the carrier retries a failed webhook', 31, 'The carrier retries a failed webhook five times, so handle each event only once.'],
  ['project', 'webhook-signature', 'Webhook signature', 'the carrier signs each webhook', 27, 'Check the `X-Signature` header of a carrier webhook before reading its body.'],
  ['project', 'webhook-order', 'Webhook order', 'carrier webhooks arrive in any order', 16, 'A carrier webhook can overtake an earlier one. Go by the time in the event.'],
  ['reference', 'release-procedure', 'Release procedure', 'the procedure for a release', 38, '1. Run `npm test`.\n2. Raise the version with `npm version minor`.\n3. Push the tag with `git push --tags`.\n4. Watch the dashboard for ten minutes.'],
];

// biome-ignore format: a note a line
export const UNTIDY_JOURNAL: NoteSpec[] = [
  ['feedback', 'no-network', '네트워크', '네트워크 요청을 추가하지 않는다', 44, '네트워크 요청을 추가하지 않는다.'],
  ['project', 'dark-mode', '다크 모드', '다크 모드 작업 완료', 40, '모든 화면에 다크 모드를 적용했다.'],
  ['project', 'photo-size', '사진 크기', '첨부 사진은 줄여서 저장한다', 29, '첨부 사진은 긴 변을 2,048픽셀로 줄여서 저장한다.\n\n**Why:** 원본은 기기 용량을 금방 채운다.'],
  ['project', 'photo-location', '사진 위치 정보', '첨부 사진의 위치 정보는 지운다', 22, '첨부 사진을 저장하기 전에 위치 정보를 지운다.'],
  ['project', 'photo-removal', '사진 삭제', '일기를 지우면 첨부 사진도 지운다', 15, '일기를 지우면 첨부 사진도 함께 지운다. 사진첩의 원본은 건드리지 않는다.'],
  ['reference', 'release-procedure', '배포 절차', '스토어 배포 절차', 33, '1. `npm test`를 실행한다.\n2. `npm version patch`로 버전을 올린다.\n3. `npm run bundle`로 묶는다.\n4. 스토어에 올리고 심사를 요청한다.'],
];
