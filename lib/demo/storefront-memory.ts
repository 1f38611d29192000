import { DAY_MS, isoDay } from '../base/days';
import { type DemoFiles, file, indexLines, type NoteSpec, topicFiles, within } from './notes';
import { UNTIDY_STOREFRONT } from './untidy-notes';

const INDEX_LINES = 253;

// biome-ignore format: a note a line
const goals = (now: number): NoteSpec[] => [
  ['project', 'checkout-rewrite', 'Checkout rewrite', 'one-page checkout, behind a flag', 5, 'The new checkout lives in `src/checkout/session.ts`, behind the flag `one_page`.\n\n**Why:** the old flow lost buyers at the address step.\n**How to apply:** build new work on the one-page flow only. See [[payment-retries]].'],
  ['project', 'winter-sale', 'Winter sale schedule', 'banner, coupons and the release freeze', 52, `The sale banner will launch on ${isoDay(now - 21 * DAY_MS)}.\nDeadline for the coupon import: ${isoDay(now - 28 * DAY_MS)}.\n\n**Why:** marketing books its mailings around these dates.`],
  ['project', 'shipping-fee', '배송비 정책', '무료 배송 기준과 도서 산간 추가 요금', 140, '기본 배송비는 3,000원이고, 50,000원 이상 주문하면 무료다.\n도서 산간 지역은 4,000원을 더 받는다.\n\n**Why:** 택배사 계약 단가에 맞춘 값이다.\n**How to apply:** 장바구니 합계는 쿠폰을 적용한 뒤의 금액으로 판단한다.'],
  ['project', 'search-ranking', 'Search ranking', 'stock and recency outweigh exact matches', 19, 'Ranking weights are in `src/search/weights.ts`. Sold-out items sink to the last page.'],
  ['project', 'payment-retries', 'Payment retries', 'idempotency keys make a retry safe', 12, 'Every charge carries the order id as its idempotency key, so a retry cannot charge twice.'],
  ['user', 'working-style', '작업 방식', '한국어로 짧게, 결론부터', 75, '설명은 한국어로, 결론부터 짧게 듣기를 원한다. 코드 주석과 커밋 메시지는 영어로 쓴다.'],
  ['reference', 'staging-database', 'Staging database', 'how to reach it', 1, `Staging runs Postgres 16 on staging-db.internal, port 5432.\n\n- user: storefront\n- ${'pass'}word: ${['Tq7', 'vLx2', 'Rk9p', 'Wm4z'].join('')}\n\nIt is rebuilt from an anonymised dump each Sunday.`],
];

// biome-ignore format: a note a line
const RULES: NoteSpec[] = [
  ['feedback', 'production-migrations', 'Production migrations', 'ask before any migration on production', 96, 'Never run a migration against production without asking first.\n\n**Why:** one locked the orders table during a sale.'],
  ['feedback', 'force-push', 'Force pushes', 'never on main', 210, 'Never force-push to main.\n\n**Why:** the deploy job tags commits there.'],
  ['feedback', 'customer-data', '고객 정보', '로그에 전화번호와 주소를 남기지 않는다', 64, '전화번호와 주소는 로그에 남기지 않는다.\n\n**Why:** 로그는 외부 서비스에 보관된다.'],
  ['feedback', 'refunds', '환불 처리', '환불 API는 테스트 모드에서만 호출한다', 41, '환불 API는 테스트 모드에서만 호출한다. 실제 환불은 운영팀이 처리한다.'],
  ['feedback', 'money-integers', 'Money is an integer', 'keep amounts in the smallest unit', 180, 'Amounts are integers in the smallest unit.\n\n**Why:** floats once put a receipt off by one.'],
  ['feedback', 'real-database-tests', 'Tests use a real database', 'no mocked queries', 120, 'Integration tests talk to a throw-away Postgres. A mock once hid a broken join.'],
  ['feedback', 'small-pull-requests', 'Small pull requests', 'one concern each', 88, 'Keep a refactoring and a change of behaviour in separate pull requests.'],
  ['feedback', 'friday-deploys', '금요일 배포', '금요일 오후에는 배포하지 않는다', 150, '금요일 오후에는 배포하지 않는다.\n\n**Why:** 주말에는 당직자가 없다.'],
  ['feedback', 'new-dependencies', 'New dependencies', 'say what one costs before adding it', 57, 'Give the bundle size and the licence before adding a package.'],
  ['feedback', 'feature-flags', 'Feature flags', 'remove a flag once it is fully on', 23, 'A flag that has been on for everyone for two releases gets removed.'],
  ['feedback', 'error-messages', '오류 문구', '다음에 할 일을 알려 준다', 35, '오류 문구에는 원인과 함께 고객이 다음에 할 일을 적는다.'],
  ['feedback', 'time-zones', 'Time zones', 'store UTC, show Seoul time', 260, 'Timestamps are stored in UTC and shown in Asia/Seoul.'],
  ['feedback', 'alt-text', 'Product images', 'each needs alt text', 70, 'A product image takes its alt text from the catalogue title and colour.'],
  ['feedback', 'generated-code', 'Generated code', 'change the schema, not its output', 101, 'The API client is generated. Change the schema and generate again.'],
];

// biome-ignore format: a note a line
const REFERENCES: NoteSpec[] = [
  ['reference', 'dashboards', 'Dashboards', 'where latency and errors are graphed', 110, 'The board named “Storefront overview” is the one that pages on-call.'],
  ['reference', 'rollback', 'Rolling back', 'redeploy the previous tag', 200, 'To roll back, redeploy the previous tag. Migrations stay, so each must be compatible one release back.'],
  ['reference', 'carrier-api', '택배사 API', '송장 조회의 호출 제한', 45, '송장 조회는 분당 60회로 제한된다. 넘으면 10분 동안 차단된다.'],
  ['reference', 'japan-invoices', '日本向け請求書', '適格請求書の記載事項', 28, '日本向けの請求書には登録番号と税率ごとの合計を記載する。'],
];

// biome-ignore format: a note a line
const UNLINKED: NoteSpec[] = [
  ['feedback', 'coupon-stacking', '쿠폰 중복', '쿠폰은 주문마다 하나만 적용한다', 18, '쿠폰은 주문마다 하나만 적용한다. 적립금은 쿠폰과 함께 쓸 수 있다.'],
];

// biome-ignore format: a note a line
const ARCHIVED: NoteSpec[] = [
  ['project', 'old-cart', 'Old cart', 'the cookie cart that was replaced', 300, 'The cart used to live in a cookie.'],
];

const WORK = [
  'Fixed a flaky test in',
  'Tidied types in',
  'Reviewed logging in',
  'Profiled',
  'Renamed helpers in',
  '리팩터링 완료:',
  '버그 수정:',
];
const AREAS = [
  'the cart',
  'checkout',
  'search',
  'order history',
  'the coupon form',
  'the product page',
  'sign-in',
  'stock sync',
  'receipts',
];

/** A memory folder whose work log has pushed its rules and references past the index's cut. */
export function storefrontMemory(now: number): DemoFiles {
  const current = [...goals(now), ...UNTIDY_STOREFRONT];
  const head = ['# Storefront memory', '', '## Current work', ...indexLines(current), '', '## Work log'];
  const tail = ['', '## Rules', ...indexLines(RULES), '', '## References', ...indexLines(REFERENCES)];
  const length = INDEX_LINES - head.length - tail.length;
  const log = Array.from({ length }, (_, at) => {
    const day = isoDay(now - Math.ceil((length - at) / 2) * DAY_MS);
    return `- ${day}: ${WORK[at % WORK.length]} ${AREAS[at % AREAS.length]} (#${410 + at})`;
  });
  return {
    'MEMORY.md': file(1, ...head, ...log, ...tail),
    ...topicFiles([...current, ...RULES, ...REFERENCES, ...UNLINKED], now),
    ...within('archive', topicFiles(ARCHIVED, now)),
  };
}
