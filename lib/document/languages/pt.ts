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
    example: 'exemplo[s], ex.',
    supposed: 'se, quando, previst*, objetivo',
    changed: '(alterad|atualizad|aumentad|reduzid|adicionad)(o|a)[s], desde, antes, de # para',
    version: 'versão',
    ownVersion: 'atual, última, projeto, do',
    port: 'porta',
    packageManager: 'gerenciador de pacotes',
    units: '^(segundo*|minuto*|hora*|dia*|semana*|m(ês|eses)|ano*|vezes|nov(o|a)s)',
    afterNouns: 'em, de, com, e, para',
    countedFiles: 'arquivo*, módulo*, pasta*',
    countedLines: '^linhas',
    countedTests: 'teste[s]',
    countedTables: 'tabela[s]',
    notMerged: 'não [foi ](mesclad|mergead)(o|a), aguardando (merge|revisão)',
    merged: '(mesclad|mergead)(o|a)',
    notThereYet: 'ainda não existe[m]',
    gone: 'removid*, renomead*, substitu(i|í)d*, não existe mais',
    passwordLabels: 'senha',
  },
} satisfies Lexicon;
