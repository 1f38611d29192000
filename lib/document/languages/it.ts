import type { Lexicon } from '../lexicon/lexicon';

export default {
  isPartial: true,
  words: {
    denials: 'non, mai, senza, né, niente, nessun[o|a], tranne',
    telltales: `il, la, le, lo, un, una, di, da, che, è, del, della, delle, dei, dal, nel, nella, sul, alla, con, se, si, ma, più, gli,
      non, sono, ogni, anche, dopo, ancora, sospeso, niente, prossim(i|o)`,
    openWork: 'non ancora, in sospeso, da (fare|implementare|verificare)',
    openTitles: 'prossim(i|o) pass*, pendente',
    none: 'niente, nessun[a|o]',
    left: 'pendente, da fare',
    gone: 'rimoss*, cancellat*, eliminat*, rinominat*, sostituit*, spostat*, dismess*, non esiste più',
  },
} satisfies Lexicon;
