import type { Lexicon } from '../lexicon/lexicon';

export default {
  script: /\p{sc=Cyrillic}/gu,
  words: {
    denials: 'не, нет, ни, без, нельзя, никогда, кроме',
    example: 'например, пример*',
    supposed: 'если, когда, планир*, цель',
    changed: 'измен(е|ё)н*, увеличен*, уменьшен*, обновл(е|ё)н*, добавлен*, раньше, был[а|о|и], с # до',
    version: 'верси(я|и)',
    ownVersion: 'текущая, последняя, проекта',
    port: 'порт[у|е]',
    packageManager: 'менеджер пакетов, пакетный менеджер',
    units: '^(секунд*|минут*|час*|дн*|недел*|месяц*|раз[а])',
    afterNouns: 'в, с, и, для',
    countedFiles: 'файл*, модул*, пап(ок|ки)',
    countedLines: '^строк*',
    countedTests: 'тест*',
    countedTables: 'таблиц*',
    notMerged: 'не (смерж|влит|слит)*, на ревью',
    merged: 'смержен*, влит*',
    notThereYet: '(ещё|еще|пока) не (существует|создан*)',
    gone: 'удал(е|ё)н*, переименован*, замен(е|ё)н*',
    passwordLabels: 'пароль',
  },
} satisfies Lexicon;
