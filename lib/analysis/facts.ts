// Every fact that is read from a text. One that is listed here is worked out off the thread that answers requests, and
// is kept on disk. One that is not is worked out wherever it is first asked for, which costs time and nothing else.

import { type Content, type FactReader, isLarge } from '../base/content';
import { prohibitionsOf, wishesOf } from '../document/claims/directives';
import { dueDatesOf } from '../document/claims/due-dates';
import { listingsOf } from '../document/claims/listings';
import { mentionsOf } from '../document/claims/mentions';
import { passingStatesOf } from '../document/claims/passing-state';
import { pricesOf } from '../document/claims/prices';
import { statesOf } from '../document/claims/states';
import { figuresOf } from '../document/figures';
import { ignoreCommentsOf } from '../document/ignores';
import { datesAndFiguresOf } from '../document/marks';
import { secretsOf, withOwnSecretsMasked } from '../document/masked';
import {
  cleanLinesOf,
  fieldsOf,
  importsOf,
  indexReferencesOf,
  lineCountOf,
  referencesOf,
  verbatimBlocksOf,
} from '../document/parse';
import { cleanTokensOf, tokensOf } from '../document/tokens';
import { limitsPassedBy } from '../document/unread';
import { gistOf, statedIn } from './gist';
import { instructionSketches, noteSketches, printOf } from './passages';

// What only git's check reads, such as tools and values, is left out. That check runs on the pool, and they are bulky.

type Reader = FactReader<unknown>;

const OF_EVERY_FILE: Reader[] = [
  fieldsOf,
  referencesOf,
  secretsOf,
  ignoreCommentsOf,
  listingsOf,
  mentionsOf,
  dueDatesOf,
  pricesOf,
  statesOf,
  prohibitionsOf,
  passingStatesOf,
  figuresOf,
  limitsPassedBy,
];

const BY_KIND = {
  note: [noteSketches, printOf],
  index: [cleanLinesOf, indexReferencesOf],
  instructions: [cleanLinesOf, cleanTokensOf, importsOf, instructionSketches],
} satisfies Record<string, Reader[]>;

/** Few files are asked for these, so only a file that would be slow to answer has them worked out ahead. */
const OF_LARGE_FILES: Reader[] = [
  verbatimBlocksOf,
  withOwnSecretsMasked,
  lineCountOf,
  tokensOf,
  wishesOf,
  datesAndFiguresOf,
  gistOf,
  statedIn,
];

/** One version of a file, and what it is to Claude. */
export interface TextToAnalyse {
  content: Content;
  kind: keyof typeof BY_KIND;
}

const listFor = (kind: TextToAnalyse['kind']): Reader[] => [...OF_EVERY_FILE, ...BY_KIND[kind]];
const LISTS = { note: listFor('note'), index: listFor('index'), instructions: listFor('instructions') };

/** The facts of a text, in the order in which its record holds them. */
export const readersFor = ({ content, kind }: TextToAnalyse): readonly Reader[] =>
  isLarge(content.text) ? [...LISTS[kind], ...OF_LARGE_FILES] : LISTS[kind];
