// What a rewording drops or adds. It compares words and not meanings, and errs towards reporting a line.

import { fold } from '../base/fold';
import { addToGroup } from '../base/group-by';
import { isStandingOrder } from './index-file/signs';
import { type Clause, type Fact, type Passage, passagesOf, type Sentence } from './sentences';
import { shareIn } from './similarity';

/** A line of one side that the other side lacks, in whole or in part. */
interface Difference {
  /** The position of its text among that side's texts, and its number there, from 1. */
  source: number;
  line: number;
  text: string;
  /** What the other side's wording of it lacks. Empty where the other side has no wording of it, or says otherwise. */
  facts: Fact[];
}

/** A sentence lives on in a text that has this share of its words. */
const SURVIVING_SHARE = 0.85;
/** With less than this share, another sentence is no wording of it. */
const KINDRED_SHARE = 0.4;
/** A sentence may have been split into this many. */
const MAX_PIECES = 3;
/** A sentence is looked for by its rarest words, in this many other sentences at most. */
const MAX_CANDIDATES = 100;

/** The one that has most of `features`, and of those the one that says least besides. */
function closest<Each extends Sentence | Clause>(features: ReadonlySet<number>, among: Iterable<Each>) {
  let [best, most]: [Each | undefined, number] = [undefined, 0];
  for (const each of among) {
    const shared = shareIn(features, each.features);
    if (shared > most || (shared === most && each.features.size < (best?.features.size ?? 0)))
      [best, most] = [each, shared];
  }
  return best;
}

/** Returns a function that finds the sentences of `others` in which a sentence is worded. */
function wordingFinder(others: readonly Sentence[]): (sentence: Sentence) => Sentence[] {
  const holders = new Map<number, Sentence[]>();
  for (const other of others) for (const feature of other.features) addToGroup(holders, feature, other);
  return ({ features }) => {
    const lists = [...features].map((feature) => holders.get(feature) ?? []).sort((a, b) => a.length - b.length);
    const candidates = new Set<Sentence>();
    for (const list of lists) for (const each of list.slice(0, MAX_CANDIDATES - candidates.size)) candidates.add(each);
    const [pieces, missing] = [[] as Sentence[], new Set(features)];
    while (pieces.length < MAX_PIECES) {
      const piece = closest(missing, candidates);
      // A further piece says little but what is missing. Another sentence that happens to have the word is none.
      const isPiece = ({ features: own }: Sentence): boolean => shareIn(own, features) > 0.5;
      if (!piece || (pieces.length > 0 && !isPiece(piece))) break;
      pieces.push(piece);
      for (const feature of piece.features) missing.delete(feature);
    }
    return pieces;
  };
}

const hasFact = ({ facts, folded }: Sentence, { kind, value }: Fact): boolean =>
  facts.some((each) => each.value === value) || (kind === 'name' && wordsHold(folded, value));

/** Whether a text has some words, and not just as part of a longer word. */
function wordsHold(folded: string, words: string): boolean {
  const pieces = folded.split(fold(words));
  return pieces.slice(1).some((next, at) => !/[\w-]$/.test(pieces[at] ?? '') && !/^(?:[\w-]|[./]\w)/.test(next));
}

/** What `pieces` lack of a sentence, or undefined if they say all of it. */
function lacking(sentence: Sentence, pieces: readonly Sentence[]): Fact[] | undefined {
  const words = new Set(pieces.flatMap(({ features }) => [...features]));
  const share = shareIn(sentence.features, words);
  if (share < KINDRED_SHARE) return [];
  const facts = sentence.facts.filter((fact) => !pieces.some((piece) => hasFact(piece, fact)));
  const numbers = ({ facts: all }: Sentence): string[] =>
    all.flatMap(({ kind, value }) => (kind === 'number' ? value : []));
  const clauses = pieces.flatMap((piece) => piece.clauses);
  let saysOtherwise = sentence.stems.some((stem) => !pieces.some(({ folded }) => folded.includes(stem)));
  for (const { features, negations, text } of sentence.clauses) {
    const other = clauses.find((each) => each.text === text) ?? closest(features, clauses);
    for (const value of negations.slice(other?.negations.length ?? 0)) facts.push({ kind: 'negation', value });
    if (other && negations.length === 0 && other.negations.length > 0 && features.size * 2 > other.features.size)
      saysOtherwise = true;
  }
  // Numbers that traded places are all still there.
  const [only] = pieces;
  if (only && pieces.length === 1 && facts.length === 0 && frameOf(only) === frameOf(sentence))
    for (const [at, value] of numbers(sentence).entries())
      if (numbers(only)[at] !== value) facts.push({ kind: 'number', value });
  return facts.length > 0 || saysOtherwise || share < SURVIVING_SHARE ? facts : undefined;
}

const frameOf = ({ folded }: Sentence): string => folded.replace(/\d+/g, '0');

function missingFrom(own: readonly Passage[][], other: readonly Passage[][]): Difference[] {
  const others = other.flat().flatMap(({ sentences }) => sentences);
  const [same, wordingOf] = [new Set(others.map(({ key }) => key)), wordingFinder(others)];
  const everywhere = new Set(others.flatMap(({ facts }) => facts.map(({ value }) => value)));
  return own.flatMap((passages, source) =>
    passages.flatMap(({ line, text, isHeading, sentences }) => {
      const lacks = sentences
        .filter(({ key }) => !same.has(key))
        .map((sentence) => {
          const facts = lacking(sentence, wordingOf(sentence));
          if (!isHeading || !facts || isStandingOrder(sentence.key)) return facts;
          // Titles come and go as notes are joined. One that is no order counts for what it forbids or cites.
          const negations = sentence.clauses.flatMap((each) => each.negations);
          const cited = sentence.facts.filter(({ kind, value }) => kind !== 'name' && !everywhere.has(value));
          const all = [...negations.map((value): Fact => ({ kind: 'negation', value })), ...cited];
          return all.length > 0 ? all : undefined;
        })
        .filter((facts) => facts !== undefined);
      return lacks.length > 0 ? { source, line, text, facts: lacks.flat() } : [];
    }),
  );
}

/**
 * The lines of the old texts that the new ones drop, and the lines of the new texts that the old ones lack. Text may move
 * between the texts of a side. A line differs if it lost a negation, a number, a code span, a name or a link, or too
 * many of its other words. Frontmatter is left out.
 */
export function compareWording(oldTexts: readonly string[], newTexts: readonly string[]) {
  const [before, after] = [oldTexts.map(passagesOf), newTexts.map(passagesOf)];
  return { dropped: missingFrom(before, after), added: missingFrom(after, before) };
}
