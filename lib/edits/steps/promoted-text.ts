// The text that a note becomes as an instruction. Its description and its index entry mostly repeat it, and now and
// then say what it does not. Only the latter is written.

import { fold } from '../../base/fold';
import { MemoryDocument } from '../../document/model';
import { lettersOf } from '../../document/same-statement';
import { featuresOf } from '../../document/similarity';
import type { EntryWords } from './entries';

/** A description is a summary by design, so it counts as said once this share of its words is. */
const SUMMARY_SHARE = 2 / 3;
/** Korean and Japanese are compared by pairs of letters, some of which differ with every ending. */
const ENDINGS_SHARE = 0.75;

const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

/** Whether `text` already holds a phrase's numbers, and at least `share` of its words. */
function says(text: string, phrase: string, share = 1): boolean {
  if (lettersOf(text).includes(lettersOf(phrase))) return true;
  const [known, numbers, words] = [featuresOf(text), new Set(numbersIn(text)), [...featuresOf(phrase)]];
  const needed = /[\p{sc=Hangul}\p{sc=Hiragana}]/u.test(phrase) ? Math.min(share, ENDINGS_SHARE) : share;
  const isCovered = words.length > 0 && words.filter((word) => known.has(word)).length >= words.length * needed;
  return isCovered && numbersIn(phrase).every((number) => numbers.has(number));
}

/** A note's heading, if it opens with one, and its text after whatever only its entries and description say. */
export function promotedText(
  text: string,
  title: string,
  entries: readonly EntryWords[],
): { heading?: string; body: string } {
  const document = new MemoryDocument(text);
  const lines = document.lines.filter(({ kind }) => kind !== 'frontmatter');
  const first = lines.findIndex(({ kind }) => kind !== 'blank');
  const opening = lines[first];
  const heading = opening?.kind === 'heading' && opening.prefix.includes('#') ? opening.text : undefined;
  const own = lines.slice(heading ? first + 1 : Math.max(first, 0)).map((line) => line.text);
  const body = own
    .join('\n')
    .replace(/^(?:[ \t]*\n)+/, '')
    .trimEnd();

  const lead: string[] = [];
  const said = (): string => [heading ?? title, ...lead, body].join('\n');
  for (const { label, rest, below } of entries) {
    // A label that says something new is read together with the words after it.
    const isNew = !says([title, said(), rest].join('\n'), label);
    if (isNew || !says(said(), rest)) lead.push([isNew ? label : '', rest].filter(Boolean).join(' — '));
    if (!says(said(), below.join('\n'))) lead.push(below.join('\n'));
  }
  const { description = '' } = document.fields;
  if (!says(said(), description, SUMMARY_SHARE)) lead.unshift(description);
  // A rule of one line may stand whole within a longer entry.
  const isRepeated =
    !body.includes('\n') && lead.some((words) => fold(words).includes(fold(body).replace(/[.。]$/, '')));
  return { heading, body: [...lead, isRepeated ? '' : body].filter(Boolean).join('\n\n') };
}
