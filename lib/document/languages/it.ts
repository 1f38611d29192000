import type { Lexicon } from '../lexicon/lexicon';

export default {
  isPartial: true,
  words: {
    telltales:
      'il, di, che, è, della, del, dei, nel, sono, una, con, alla, più, gli, non, ancora, sospeso, da, niente, prossim(i|o)',
    openWork: 'non ancora, in sospeso, da (fare|implementare|verificare)',
    openTitles: 'prossim(i|o) pass*, pendente',
    none: 'niente, nessun[a|o]',
    left: 'pendente, da fare',
    gone: 'rimoss*, cancellat*, eliminat*, rinominat*, sostituit*, spostat*, dismess*, non esiste più',
  },
} satisfies Lexicon;
