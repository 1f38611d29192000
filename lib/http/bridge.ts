import type { Locale } from '../i18n/locale';
import type { Messages } from '../i18n/message';

/** What every page knows without asking. */
export interface PageFacts {
  locale: Locale;
  messages: Messages;
  home: string;
  readOnly: boolean;
  demo: boolean;
  /** The release of Claude Code that the rules match. */
  claudeCode: string;
}

/**
 * All that Next's side of the process gets from the CLI's. Next evaluates its modules more than once, so the
 * workspace stays outside its bundle, and is reached through `globalThis`.
 */
export interface Bridge {
  answer(request: Request): Promise<Response>;
  /** A refusal, or the headers to serve the page with. */
  admitPage(request: Request): Response | { nonce: string; headers: Record<string, string> };
  pageFacts(headers: Pick<Headers, 'get'>): PageFacts;
}

const holder = globalThis as { memoscope?: Bridge };

export function setBridge(value: Bridge): void {
  holder.memoscope = value;
}

export function bridge(): Bridge {
  if (!holder.memoscope) throw new Error('The pages are served by the memoscope command. Run `npm start`.');
  return holder.memoscope;
}
