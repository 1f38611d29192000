export const LOCALES = ['en', 'ko'] as const;
export type Locale = (typeof LOCALES)[number];

/** Holds the language that a person chose over the browser's. */
export const LOCALE_COOKIE = 'memoscope-language';

/** The first of the wishes that there are messages for. A wish is a tag, a POSIX locale or an Accept-Language list. */
export function pickLocale(...wishes: (string | null | undefined)[]): Locale {
  const languages = wishes
    .flatMap((wish) => wish?.split(',') ?? [])
    .map(
      (tag) =>
        tag
          .trim()
          .toLowerCase()
          .split(/[^a-z]/, 1)[0],
    );
  return languages.find((language): language is Locale => LOCALES.some((locale) => locale === language)) ?? 'en';
}
