import en from '../i18n/en/hook.json' with { type: 'json' };
import ko from '../i18n/ko/hook.json' with { type: 'json' };
import { pickLocale } from '../i18n/locale';
import type { MessageValues } from '../i18n/message';
import { shortPath } from '../i18n/short-path';
import type { HookSite } from './call';

/** A hook's message. These have plain `{name}` gaps only, which spares loading the translator and `Intl`. */
export function say({ machine }: HookSite, id: keyof typeof en.hook, values: MessageValues = {}): string {
  const { MEMOSCOPE_LANG, LC_ALL, LC_MESSAGES, LANG } = machine.env;
  const { hook } = { en, ko }[pickLocale(MEMOSCOPE_LANG || LC_ALL || LC_MESSAGES || LANG)];
  return hook[id].replace(/\{(\w+)\}/g, (_, name) => oneLine(shortPath(String(values[name]), machine.home)));
}

/** A file's name can hold line ends and terminal codes. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]+/gu, ' ');

/** The first `limit` of `items`, and then how many are left out. */
export function firstFew(place: HookSite, items: readonly string[], limit: number): string[] {
  const more = items.length > limit ? [say(place, 'more', { count: items.length - limit })] : [];
  return [...items.slice(0, limit), ...more];
}
