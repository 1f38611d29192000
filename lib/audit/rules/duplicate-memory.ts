import { perContent } from '../../base/content';
import { originalOf } from '../../document/leftovers';
import { documentOf } from '../../document/model';
import { firstLineOf } from '../../document/parse';
import { noteWordsOf } from '../../document/same-statement';
import { signOf } from '../../document/signs';
import { featuresOf, similarity } from '../../document/similarity';
import { likelyPairs, type Sketch, sketchOf } from '../../document/sketches';
import { statementsIn } from '../../document/statements';
import { locationAt } from '../quote';
import { type Hit, MAX_RELATED, type Rule, type TextFile } from '../rule';
import { isProseForClaude } from '../scope';
import type { Location } from '../types';

/** The path is a memory's. `related` holds the others. */
interface Data {
  similarity: number;
}

const ALIKE = 0.55;
/** Single sentences share words easily, so they must be closer. */
const ALIKE_SENTENCE = 0.65;

interface Passage {
  text: string;
  /** Missing for a file's start, whose line is looked up only for a finding. */
  line?: number;
  sketch: Sketch;
  isWhole: boolean;
}

function passage(text: string, isWhole: boolean, line?: number): Passage[] {
  const sketch = sketchOf(text);
  return sketch ? [{ text, line, sketch, isWhole }] : [];
}

const locationOf = (file: TextFile, { line }: Passage): Location => locationAt(file, line ?? firstLineOf(file.content));

/** A note's body, and its first line, which states the fact ahead of the reasons. */
export const notePassages = perContent((content) => {
  const { body, lead } = noteWordsOf(content);
  return [...passage(body, true), ...(lead === body.trim() ? [] : passage(lead, false))];
});

const instructionPassages = perContent((content) => [
  ...passage(noteWordsOf(content).body, true),
  ...statementsIn(documentOf(content), signOf(/^[^#]/m))
    .slice(0, 2000)
    .flatMap(({ text, line, fenced }) => (fenced ? [] : passage(text, false, line))),
]);

const numbersIn = (text: string): string => (text.match(/\d+/g) ?? []).join();

export const duplicateMemory: Rule<Data> = {
  level: 'note',
  offers: ['merge-notes'],

  find({ texts }) {
    const all = texts
      .filter((file) => file.role !== 'index' && isProseForClaude(file) && !originalOf(file.name ?? ''))
      .flatMap((file) =>
        (file.role === 'topic' ? notePassages : instructionPassages)(file.content).map((part) => ({ file, part })),
      )
      .sort((a, b) => Number(b.file.role === 'topic') - Number(a.file.role === 'topic'));
    const hits = new Map<TextFile, Hit<Data>>();
    const named = new Set<TextFile>();
    for (const [first, second] of likelyPairs(
      all.map(({ part }) => part.sketch),
      0.36,
    )) {
      const [a, b] = [all[first], all[second]];
      if (!a || !b || a.file === b.file || a.file.role !== 'topic') continue;
      const areNotes = b.file.role === 'topic';
      const related = hits.get(a.file)?.related ?? [];
      if (areNotes && (!a.part.isWhole || !b.part.isWhole || a.file.agent !== b.file.agent || named.has(b.file)))
        continue;
      if (related.length >= MAX_RELATED || related.some(({ path }) => path === b.file.path)) continue;
      const features = featuresOf(a.part.text);
      const score = similarity(features, featuresOf(b.part.text));
      // Short notes of one form with other numbers, such as two servers' addresses, are two facts.
      if (
        score < (a.part.isWhole && b.part.isWhole ? ALIKE : ALIKE_SENTENCE) ||
        (features.size < 30 && numbersIn(a.part.text) !== numbersIn(b.part.text))
      )
        continue;
      const hit = hits.get(a.file) ?? {
        ...locationOf(a.file, a.part),
        key: '',
        about: a.file.content.hash,
        values: { similarity: score },
        data: { similarity: score },
      };
      hits.set(a.file, {
        ...hit,
        about: hit.about + b.file.content.hash,
        related: [...related, locationOf(b.file, b.part)],
      });
      named.add(b.file);
    }
    return [...hits.values()];
  },
};
