// The parts of a text that are compared with other texts, and their sketches.
import { type Content, perContent } from '../base/content';
import { hashOf } from '../base/hash';
import { documentOf } from '../document/model';
import { fieldsOf } from '../document/parse';
import { lettersOf, noteWordsOf } from '../document/same-statement';
import { signOf } from '../document/signs';
import { sketchOf } from '../document/sketches';
import { statementsIn } from '../document/statements';

export interface Passage {
  text: string;
  /** Missing for a file's start, whose line is looked up only for a finding. */
  line?: number;
  isWhole: boolean;
}

/** A note's body, and its first line, which states the fact ahead of the reasons. */
export function notePassages(content: Content): Passage[] {
  const { body, lead } = noteWordsOf(content);
  return [{ text: body, isWhole: true }, ...(lead === body.trim() ? [] : [{ text: lead, isWhole: false }])];
}

const NO_HEADING = signOf(/^[^#]/m);

export const instructionPassages = (content: Content): Passage[] => [
  { text: noteWordsOf(content).body, isWhole: true },
  ...statementsIn(documentOf(content), NO_HEADING)
    .slice(0, 2000)
    .flatMap(({ text, line, fenced }) => (fenced ? [] : { text, line, isWhole: false })),
];

/** Empty for a passage too short to compare. A passage is found again by its position, if its sketch turns out to be like another. */
export const noteSketches = perContent((content) => notePassages(content).map(({ text }) => sketchOf(text) ?? ''));
export const instructionSketches = perContent((content) =>
  instructionPassages(content).map(({ text }) => sketchOf(text) ?? ''),
);

/** What tells whether other projects repeat a note: the hash of its lead's letters, and the lead's sketch. */
export const printOf = perContent((content) => {
  const { type } = fieldsOf(content);
  // What is known about a project, or where to look something up, is no preference.
  if (content.encoding === 'binary' || type === 'project' || type === 'reference') return undefined;
  const { lead } = noteWordsOf(content);
  return { lead: hashOf(lettersOf(lead)).slice(0, 12), sketch: noteSketches(content).at(-1) || undefined };
});
