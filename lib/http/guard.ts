import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import { Refusal } from '../base/refusal';
import { LOCALE_COOKIE, type Locale, pickLocale } from '../i18n/locale';

/** `full` takes the token. The cookie gives only `masked` reading, because cookies also reach other ports. */
export type Access = 'full' | 'masked';

const YEAR_SECONDS = 365 * 86_400;

function cookieOf(headers: Pick<Headers, 'get'>, name: string): string | undefined {
  const pairs = (headers.get('cookie')?.split(';') ?? []).map((pair) => pair.trim());
  return pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** The language that a request asks for: by name, then by the person's choice, then by the browser's. */
export function localeOf(headers: Pick<Headers, 'get'>, named?: string | null): Locale {
  return pickLocale(named, cookieOf(headers, LOCALE_COOKIE), headers.get('accept-language'));
}

function same(given: string | null | undefined, secret: string): boolean {
  if (typeof given !== 'string') return false;
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'));
}

/** Decides who may ask what. Whoever can write a memory file can steer an agent, so nothing is served to strangers. */
export class Guard {
  readonly #token: string;
  readonly #hosts: string[];
  readonly #cookie: { name: string; value: string };

  constructor(token: string, port: number) {
    const derived = (purpose: string): string => createHmac('sha256', token).update(purpose).digest('hex');
    this.#token = token;
    this.#hosts = ['127.0.0.1', 'localhost'].map((host) => new URL(`http://${host}:${port}`).host);
    // Named after the token, so that a demo and a real dashboard do not replace each other's cookie.
    this.#cookie = { name: `memoscope-${derived('name').slice(0, 8)}`, value: derived('read') };
  }

  /** The access that a request has, or a refusal. */
  admit(request: Request): Access {
    const { headers } = request;
    const host = headers.get('host')?.toLowerCase() ?? '';
    if (!this.#hosts.includes(host)) throw new Refusal(403, 'error.foreignHost');
    const origin = headers.get('origin');
    if (origin !== null && origin !== `http://${host}`) throw new Refusal(403, 'error.foreignOrigin');
    if (same(/^Bearer (.+)$/i.exec(headers.get('authorization') ?? '')?.[1], this.#token)) return 'full';
    if (this.isFirstVisit(request) || same(cookieOf(headers, this.#cookie.name), this.#cookie.value)) return 'masked';
    throw new Refusal(401, 'error.noToken');
  }

  /** Whether the address itself carries the token, as the one that Memoscope prints does. */
  isFirstVisit(request: Request): boolean {
    return request.method === 'GET' && same(new URL(request.url).searchParams.get('token'), this.#token);
  }

  setCookieHeader(): string {
    return `${this.#cookie.name}=${this.#cookie.value}; Path=/; Max-Age=${YEAR_SECONDS}; HttpOnly; SameSite=Strict`;
  }
}
