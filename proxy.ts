import { type NextRequest, NextResponse } from 'next/server';
import { bridge } from '@/lib/http/bridge';

/** Guards every page and asset. Routes under `/api/` check the request themselves. */
export function proxy(request: NextRequest): Response {
  const verdict = bridge().admitPage(request);
  if (verdict instanceof Response) return verdict;
  // Next takes the nonce for its own scripts from the request's policy.
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', verdict.headers['content-security-policy'] ?? '');
  headers.set('x-nonce', verdict.nonce);
  return NextResponse.next({ request: { headers }, headers: verdict.headers });
}

export const config = { matcher: '/((?!api/.).*)' };
