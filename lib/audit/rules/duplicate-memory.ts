import {
  instructionPassages,
  instructionSketches,
  notePassages,
  noteSketches,
  type Passage,
} from '../../analysis/passages';
import { prohibitionsOf, wishesOf } from '../../document/claims/directives';
import { originalOf } from '../../document/leftovers';
import { firstLineOf } from '../../document/parse';
import { featuresOf, similarity } from '../../document/similarity';
import { likelyPairs } from '../../document/sketches';
import type { Location } from '../finding';
import { locationAt } from '../quote';
import { type Hit, MAX_RELATED, type Rule, type TextFile } from '../rule';
import { isProseForClaude } from '../scope';

/** The path is a memory's. `related` holds the others. */
interface Data {
  similarity: number;
}

const ALIKE = 0.55;
/** Single sentences share words easily, so they must be closer. */
const ALIKE_SENTENCE = 0.65;

const locationOf = (file: TextFile, { line }: Passage): Location => locationAt(file, line ?? firstLineOf(file.content));

function sketchedPassagesOf(file: TextFile) {
  const isNote = file.role === 'topic';
  let passages: Passage[] | undefined;
  const passageAt = (position: number): Passage => {
    passages ??= (isNote ? notePassages : instructionPassages)(file.content);
    return passages[position] as Passage;
  };
  return (isNote ? noteSketches : instructionSketches)(file.content).flatMap((sketch, position) =>
    sketch ? { file, sketch, passage: () => passageAt(position) } : [],
  );
}

const numbersIn = (text: string): string => (text.match(/\d+/g) ?? []).join();

/** Whether one file forbids what the other orders. One word apart, the two then say the opposite. */
function forbidsWishOf(a: TextFile, b: TextFile): boolean {
  const subjectsOf = (file: TextFile) => new Set(prohibitionsOf(file.content).map(({ subject }) => subject));
  const [forbidden, alsoForbidden] = [subjectsOf(a), subjectsOf(b)];
  return (
    forbidden.size > 0 &&
    wishesOf(b.content).some(({ subject }) => forbidden.has(subject) && !alsoForbidden.has(subject))
  );
}

export const duplicateMemory: Rule<Data> = {
  level: 'note',
  offers: ['merge-notes'],

  find({ texts }) {
    const all = texts
      .filter((file) => file.role !== 'index' && isProseForClaude(file) && !originalOf(file.name ?? ''))
      .flatMap(sketchedPassagesOf)
      .sort((a, b) => Number(b.file.role === 'topic') - Number(a.file.role === 'topic'));
    const hits = new Map<TextFile, Hit<Data>>();
    const named = new Set<TextFile>();
    const sketches = all.map(({ sketch }) => sketch);
    for (const [first, second] of likelyPairs(sketches, 0.36)) {
      const [a, b] = [all[first], all[second]];
      if (!a || !b || a.file === b.file || a.file.role !== 'topic') continue;
      const [ours, theirs] = [a.passage(), b.passage()];
      const areNotes = b.file.role === 'topic';
      const related = hits.get(a.file)?.related ?? [];
      if (areNotes && (!ours.isWhole || !theirs.isWhole || a.file.agent !== b.file.agent || named.has(b.file)))
        continue;
      if (related.length >= MAX_RELATED || related.some(({ path }) => path === b.file.path)) continue;
      const features = featuresOf(ours.text);
      const score = similarity(features, featuresOf(theirs.text));
      // Short notes of one form with other numbers, such as two servers' addresses, are two facts.
      if (
        score < (ours.isWhole && theirs.isWhole ? ALIKE : ALIKE_SENTENCE) ||
        (features.size < 30 && numbersIn(ours.text) !== numbersIn(theirs.text)) ||
        forbidsWishOf(a.file, b.file) ||
        forbidsWishOf(b.file, a.file)
      )
        continue;
      const hit = hits.get(a.file) ?? {
        ...locationOf(a.file, ours),
        key: '',
        about: a.file.content.hash,
        values: { similarity: score },
        data: { similarity: score },
      };
      const about = hit.about + b.file.content.hash;
      hits.set(a.file, { ...hit, about, related: [...related, locationOf(b.file, theirs)] });
      named.add(b.file);
    }
    return [...hits.values()];
  },
};
