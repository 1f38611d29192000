import type { Lexicon } from '../lexicon/lexicon';

export default {
  isPartial: true,
  words: {
    denials: 'não, nunca, sem, nem, nada, ninguém, nenhum[a], exceto',
    telltales:
      'não, de, se, um, uma, com, em, para, que, por, está, são, foi, ao, é, da, na, ainda, passos, pendente[s]',
    aheadOfDate: '!todo',
    openWork: 'ainda não, !todo, ^~todo[s]~(:|$)',
    openTitles: 'próximos passos, pendente[s]',
    none: 'nada',
    left: 'pendente',
    gone: 'removid*, renomead*, substitu(i|í)d*, não existe mais',
    passwordLabels: 'senha',
  },
} satisfies Lexicon;
