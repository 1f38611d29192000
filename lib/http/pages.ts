import { randomUUID } from 'node:crypto';
import { refusalOnly } from '../base/refusal';
import { MESSAGES, translator } from '../i18n/translate';
import { CLAUDE_CODE_VERSION } from '../loader/types';
import type { Workspace } from '../workspace/workspace';
import type { Bridge } from './bridge';
import { type Guard, localeOf } from './guard';
import { handleApi } from './handle';

/** Memory text is untrusted, so a page runs only its own scripts and loads nothing from anywhere else. */
function contentPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    // Under `npm run dev`, React rebuilds stack traces with eval.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
    // The editor and the meters set styles from script.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function createBridge(workspace: Workspace, guard: Guard, demo: boolean): Bridge {
  return {
    answer: (request) => handleApi(request, workspace, guard),

    admitPage(request) {
      try {
        guard.admit(request);
      } catch (error) {
        const { id, status } = refusalOnly(error);
        return new Response(translator(localeOf(request.headers))(id), {
          status,
          headers: { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' },
        });
      }
      const nonce = randomUUID().replaceAll('-', '');
      const headers = {
        'content-security-policy': contentPolicy(nonce),
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-resource-policy': 'same-origin',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
        ...(guard.isFirstVisit(request) && { 'set-cookie': guard.setCookieHeader() }),
      };
      return { nonce, headers };
    },

    pageFacts(headers) {
      const locale = localeOf(headers);
      const { machine, readOnly } = workspace.options;
      const { home } = machine;
      return { locale, messages: MESSAGES[locale], home, readOnly, demo, claudeCode: CLAUDE_CODE_VERSION };
    },
  };
}
