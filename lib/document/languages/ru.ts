import type { Lexicon } from '../lexicon/lexicon';

export default {
  script: /\p{sc=Cyrillic}/gu,
  words: {
    denials: 'не, нет, ни, без, нельзя, никогда, кроме',
    gone: 'удал(е|ё)н*, переименован*, замен(е|ё)н*',
    passwordLabels: 'пароль',
  },
} satisfies Lexicon;
