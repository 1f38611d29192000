import { perContent } from '../../base/content';
import { originalOf } from '../../document/leftovers';
import { documentOf } from '../../document/model';
import { bodyStartOf, firstLineOf } from '../../document/parse';
import { featuresOf, likelyPairs, similarity, sketchOf } from '../../document/similarity';
import { statementsIn } from '../../document/statements';
import { locationAt } from '../quote';
import type { Hit, Rule, TextFile } from '../rule';
import { isProseForClaude } from '../scope';

/** The path is a memory's. `related` holds the others. */
interface Data {
  similarity: number;
}

const ALIKE = 0.55;
/** Single sentences share words easily, so they must be closer. */
const ALIKE_SENTENCE = 0.65;
const MAX_LENGTH = 20_000;
const MAX_RELATED = 20;

interface Passage {
  text(): string;
  line: number;
  sketch: Uint16Array;
  isWhole: boolean;
}

function passage(text: () => string, line: number, isWhole: boolean): Passage[] {
  const sketch = sketchOf(text());
  return sketch ? [{ text, line, sketch, isWhole }] : [];
}

/** A note's body, and its first line, which states the fact ahead of the reasons. */
export const notePassages = perContent((content) => {
  const line = firstLineOf(content);
  const body = (): string => content.text.slice(bodyStartOf(content), bodyStartOf(content) + MAX_LENGTH);
  const lead = (): string => /^[^\s#].*/m.exec(body())?.[0] ?? '';
  return [...passage(body, line, true), ...(lead() === body().trim() ? [] : passage(lead, line, false))];
});

const instructionPassages = perContent((content) => [
  ...passage(() => content.text.slice(bodyStartOf(content), MAX_LENGTH), firstLineOf(content), true),
  ...statementsIn(documentOf(content), /^[^#]/m)
    .slice(0, 2000)
    .flatMap(({ text, line, fenced }) => (fenced ? [] : passage(() => text, line, false))),
]);

const numbersIn = (text: string): string => (text.match(/\d+/g) ?? []).join();

export const duplicateMemory: Rule<Data> = {
  level: 'note',
  offers: ['merge-notes'],

  find({ texts }) {
    const all = texts
      .filter((file) => file.role !== 'index' && isProseForClaude(file) && !originalOf(file.name ?? ''))
      .flatMap((file) =>
        (file.role === 'topic' ? notePassages : instructionPassages)(file.content).map((each) => ({ file, ...each })),
      )
      .sort((a, b) => Number(b.file.role === 'topic') - Number(a.file.role === 'topic'));
    const hits = new Map<TextFile, Hit<Data>>();
    const named = new Set<TextFile>();
    for (const [first, second] of likelyPairs(
      all.map(({ sketch }) => sketch),
      0.36,
    )) {
      const [a, b] = [all[first], all[second]];
      if (!a || !b || a.file === b.file || a.file.role !== 'topic') continue;
      const areNotes = b.file.role === 'topic';
      const related = hits.get(a.file)?.related ?? [];
      if (areNotes && (!a.isWhole || !b.isWhole || a.file.agent !== b.file.agent || named.has(b.file))) continue;
      if (related.length >= MAX_RELATED || related.some(({ path }) => path === b.file.path)) continue;
      const features = featuresOf(a.text());
      const score = similarity(features, featuresOf(b.text()));
      // Short notes of one form with other numbers, such as two servers' addresses, are two facts.
      if (
        score < (a.isWhole && b.isWhole ? ALIKE : ALIKE_SENTENCE) ||
        (features.size < 30 && numbersIn(a.text()) !== numbersIn(b.text()))
      )
        continue;
      const hit = hits.get(a.file) ?? {
        ...locationAt(a.file, a.line),
        key: '',
        about: a.file.content.hash,
        values: { similarity: score },
        data: { similarity: score },
      };
      hits.set(a.file, {
        ...hit,
        about: hit.about + b.file.content.hash,
        related: [...related, locationAt(b.file, b.line)],
      });
      named.add(b.file);
    }
    return [...hits.values()];
  },
};
