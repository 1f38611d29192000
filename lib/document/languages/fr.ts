import type { Lexicon } from '../lexicon/lexicon';

export default {
  isPartial: true,
  words: {
    denials: 'ne, pas, jamais, sans, ni, rien, aucun[e], sauf',
    telltales: 'le, la, de, un, en, se, les, des, une, est, dans, avec, pas, à, du, que, qui, sont, été, étapes',
    openWork: 'pas encore',
    openTitles: 'prochaines étapes, à faire',
    stateOpen: 'en (cours|attente), à faire, non résolu*, bloqué*, pas encore',
    stateDone: 'résolu*, terminé*, corrigé*, déployé*, fusionné*',
    steps: 'étape',
    accountTitles: 'rétrospective, compte rendu',
    example: 'exemple[s], p.[ ]ex',
    supposed: 'si, quand, prévu*, objectif',
    changed: 'passé* (de|à), augmenté*, réduit*, modifié*, ajouté*, depuis, avant',
    ownVersion: 'actuelle, dernière, projet, du',
    packageManager: 'gestionnaire de paquets',
    units: '^(seconde*|heure*|jour*|semaine*|mois|an[s]|fois)',
    afterNouns: 'dans, de, avec, et, pour',
    countedFiles: 'fichier*, dossier*',
    countedLines: '^lignes',
    notMerged: '(pas encore|non) (fusionn|merg)é*, en attente de (revue|fusion)',
    merged: '(fusionn|merg)é*',
    notThereYet: "n'existe[nt] pas encore",
    gone: "supprimé*, renommé*, remplacé*, déplacé*, n'existe plus",
    passwordLabels: 'mot de passe',
  },
} satisfies Lexicon;
