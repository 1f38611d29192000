import { THEME_KEY } from '@/components/client/storage';
import type { Locale } from '@/lib/i18n/locale';
import { LOCALE_COOKIE } from '@/lib/i18n/locale';
export const THEMES = ['system', 'light', 'dark'] as const;
export const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', ko: '한국어' };

export function setTheme(theme: (typeof THEMES)[number]): void {
  localStorage.setItem(THEME_KEY, theme);
  document.documentElement.dataset.theme = theme;
}

export function setLanguage(locale: Locale): void {
  // biome-ignore lint/suspicious/noDocumentCookie: older Safari and Firefox have no Cookie Store
  document.cookie = `${LOCALE_COOKIE}=${locale}; Path=/; Max-Age=31536000; SameSite=Strict`;
  location.reload();
}
