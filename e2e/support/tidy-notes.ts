import { linked, memory, note } from './memory';

export const PASSWORD = 'Xk2pq9Lm77';

const ORDER = '결제 금액은 언제나 서버에서 다시 계산하고, 화면이 보낸 합계는 믿지 않는다.';

/** A project with a note that CLAUDE.md repeats, two notes on one subject, and two that are fine as they are. */
export const UNTIDY = {
  'app/CLAUDE.md': `# 상점\n\n- 답은 한국어로 한다.\n- ${ORDER}\n`,
  ...linked({ totals: '', webhook_retries: '', webhook_signing: '', fonts: '', staging: '' }),
  ...memory({
    'totals.md': note('totals', ORDER),
    'webhook_retries.md': note(
      'webhook retries',
      'The carrier retries a webhook 5 times. Never answer its webhook with `302`.',
    ),
    'webhook_signing.md': note('webhook signing', 'The carrier signs each webhook, and retries a webhook that fails.'),
    'fonts.md': note('fonts', '본문 글꼴은 프리텐다드를 쓴다.'),
    'staging.md': note('staging', `Log in as qa.\n\npassword: ${PASSWORD}`),
  }),
};
