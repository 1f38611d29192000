// Every fact that is read from a text. One that is listed here is worked out off the thread that answers requests, and
// is kept on disk. One that is not is worked out wherever it is first asked for, which costs time and nothing else.

import { type Content, type FactReader, isLarge } from '../base/content';
import { prohibitionsOf, wishesOf } from '../document/claims/directives';
import { dueDatesOf } from '../document/claims/due-dates';
import { listingsOf } from '../document/claims/listings';
import { mentionCountOf, mentionsOf } from '../document/claims/mentions';
import { passingStatesOf } from '../document/claims/passing-state';
import { pricesOf } from '../document/claims/prices';
import { statesOf } from '../document/claims/states';
import { figureCountOf, figuresOf } from '../document/figures';
import { ignoreCommentsOf } from '../document/ignores';
import { datesAndFiguresOf } from '../document/marks';
import { betweenSecretsOf, secretsOf, withOwnSecretsMasked } from '../document/masked';
import {
  cleanLinesOf,
  fieldsOf,
  firstLineOf,
  importsOf,
  indexReferencesOf,
  lineCountOf,
  referencesOf,
  verbatimBlocksOf,
} from '../document/parse';
import { cleanTokensOf, tokensOf } from '../document/tokens';
import { limitsPassedBy } from '../document/unread';
import { instructionSketches, noteSketches, printOf } from './passages';

// What only git's check reads, such as tools and values, is left out. That check runs on the pool, and they are bulky.

type Reader = FactReader<unknown>;

/** One version of a file, and what it is to Claude. */
export interface TextToAnalyse {
  content: Content;
  kind: 'note' | 'index' | 'instructions' | 'skill';
}

/** What facts are wanted for. A dashboard whose findings are kept never needs those for the rules, the bulkiest. */
export type Use = 'survey' | 'rating' | 'rules';

type ByKind = Record<TextToAnalyse['kind'], readonly Reader[]>;

const ofEveryKind = (common: readonly Reader[], own: Partial<ByKind> = {}): ByKind => ({
  note: [...common, ...(own.note ?? [])],
  index: [...common, ...(own.index ?? [])],
  instructions: [...common, ...(own.instructions ?? [])],
  skill: [...common, ...(own.skill ?? [])],
});

/** The strings in these facts are hashes. Those in any other are taken for words of the file. */
export const HASHES: ReadonlySet<Reader> = new Set([noteSketches, instructionSketches, printOf]);

const FOR_RATING: Reader[] = [secretsOf, mentionCountOf, passingStatesOf, figureCountOf];
const CLAIMS: Reader[] = [listingsOf, mentionsOf, dueDatesOf, pricesOf, statesOf, prohibitionsOf];

const READERS: Record<Use, ByKind> = {
  survey: ofEveryKind([fieldsOf], {
    note: [referencesOf],
    index: [cleanLinesOf, indexReferencesOf],
    instructions: [cleanLinesOf, cleanTokensOf, importsOf],
    skill: [cleanLinesOf],
  }),
  rating: ofEveryKind([...FOR_RATING, tokensOf, firstLineOf]),
  rules: ofEveryKind([...FOR_RATING, ignoreCommentsOf, ...CLAIMS, limitsPassedBy], {
    note: [noteSketches, printOf],
    instructions: [instructionSketches],
    skill: [instructionSketches],
  }),
};

/** Few files are asked for these, so only a file that would be slow to answer has them worked out ahead. */
const OF_LARGE_FILES: Reader[] = [
  referencesOf,
  figuresOf,
  verbatimBlocksOf,
  withOwnSecretsMasked,
  betweenSecretsOf,
  lineCountOf,
  firstLineOf,
  tokensOf,
  wishesOf,
  datesAndFiguresOf,
];

/** The facts of a text for one use, in the order in which a record holds them. A large text gets all with its survey. */
export function readersFor({ content, kind }: TextToAnalyse, use: Use): readonly Reader[] {
  if (!isLarge(content.text)) return READERS[use][kind];
  return use === 'survey' ? [...new Set([...READERS.survey[kind], ...READERS.rules[kind], ...OF_LARGE_FILES])] : [];
}
