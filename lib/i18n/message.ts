import type { MessageKeys, NestedKeyOf } from 'use-intl';
import type { en } from './en';
import type { Locale } from './locale';

export type Messages = typeof en;
export type MessageId = MessageKeys<Messages, NestedKeyOf<Messages>>;
export type MessageValues = Record<string, string | number>;

/** Text that is not yet in any language. */
export interface Message {
  id: MessageId;
  values?: MessageValues;
}

export type Translate = (id: MessageId, values?: MessageValues) => string;

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}
