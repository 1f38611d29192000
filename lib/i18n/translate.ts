import { createTranslator } from 'use-intl/core';
import { en } from './en';
import { ko } from './ko';
import type { Locale } from './locale';
import type { Messages, MessageValues, Translate } from './message';
import { shortPath } from './short-path';

export const MESSAGES: Record<Locale, Messages> = { en, ko };

const translators = new Map<Locale, Translate>();

/** Formats messages in one language. With `home`, paths among the values are written from `~`. */
export function translator(locale: Locale, home?: string): Translate {
  const format: Translate = (id, values) => {
    const t = translators.get(locale) ?? (createTranslator({ locale, messages: MESSAGES[locale] }) as Translate);
    translators.set(locale, t);
    return t(id, values);
  };
  if (!home || home.length < 2) return format;
  const shortened = (values: MessageValues): MessageValues =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [key, typeof value === 'string' ? shortPath(value, home) : value]),
    );
  // A report says the same thing of many files.
  const said = new Map<string, string>();
  return (id, values) => {
    const key = id + JSON.stringify(values);
    if (!said.has(key)) said.set(key, format(id, values && shortened(values)));
    return said.get(key) as string;
  };
}
