import type { Lexicon } from '../lexicon/lexicon';

export default {
  isPartial: true,
  words: {
    denials: 'ne, pas, jamais, sans, ni, rien, aucun[e], sauf',
    telltales: 'le, la, de, un, en, se, les, des, une, est, dans, avec, pas, à, du, que, qui, sont, été, étapes',
    openWork: 'pas encore',
    openTitles: 'prochaines étapes, à faire',
    gone: "supprimé*, renommé*, remplacé*, déplacé*, n'existe plus",
    passwordLabels: 'mot de passe',
  },
} satisfies Lexicon;
