import { remembered } from '../../../base/remembered';
import { clauseEndsIn } from '../../../document/clauses';
import { applyEdits } from '../../../document/edit/text-edits';
import type { IndexText, Passage } from '../../../document/index-file/passages';
import { findReferences } from '../../../document/model';
import type { Section } from '../../../document/outline';
import { type KnownSecrets, MASK, maskSecrets } from '../../../document/secrets';
import { wordingFor } from '../../../document/wording';

export interface NamingInput {
  source: string;
  /** Whether a file name is in use in the memory folder. */
  isTaken(name: string): boolean;
  secrets?: KnownSecrets;
}

export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = `${stem}.md`;
  for (let count = 2; isTaken(name); count += 1) name = `${stem}-${count}.md`;
  return name;
}

/** Words that are safe as a link's label and as a file's name. */
function plainTitle(title: string, secrets?: KnownSecrets): string {
  const masked = maskSecrets(title.slice(0, 2000), secrets).replaceAll(MASK, '');
  const labels = findReferences(masked).flatMap(({ markup, label }) =>
    markup && label ? { start: markup[0], end: markup[1], text: masked.slice(...label) } : [],
  );
  return applyEdits(masked, labels)
    .replace(/[[\]`*<>\\\p{C}\p{Extended_Pictographic}]|\uFE0F/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const MAX_SUBJECT_LENGTH = 50;

/** The first clause of some words, or all of them if they have no clause that ends soon. */
export function firstClauseOf(words: string, most: number): string {
  const end = clauseEndsIn(words, most).find((each) => each.end >= 4 && !words.startsWith(' + ', each.end))?.end;
  return words.slice(0, end).replace(/[.:。：]$/, '');
}

function subjectOf({ words, parent }: Passage, secrets?: KnownSecrets): string {
  // The whole passage is masked first, since a secret is known by the words around it.
  const masked = maskSecrets(words.slice(0, 2000), secrets);
  const lead = /^\*\*(.{2,200}?)\*\*|^([^:：]{2,40})[:：] /.exec(masked);
  const subject = firstClauseOf(plainTitle(lead?.[1] ?? lead?.[2] ?? masked), MAX_SUBJECT_LENGTH);
  // A note's name would count as a link to it, and a path is wrong without its brackets.
  const isFit = findReferences(subject).length === 0 && masked.replace(/[`*]/g, '').includes(subject);
  return isFit && !parent && subject.length <= MAX_SUBJECT_LENGTH ? subject : '';
}

/** What the files and links that a repair makes are called. */
export function namingFor({ notice }: IndexText, { source, isTaken, secrets }: NamingInput) {
  const named = notice?.references[0]?.target;
  return {
    words: wordingFor(source),
    /** An earlier repair may have made it. */
    logFile: named && /^[^/\\]+\.md$/.test(named) ? named : freeName('work-log', isTaken),
    isTaken,
    /** A heading as plain words, with no secret in it. */
    titleOf: remembered(({ title }: Section) => plainTitle(title, secrets)),
    /** The bold words that open a passage, or else its first clause if that is short. It may be empty. */
    subjectOf: remembered((passage: Passage) => subjectOf(passage, secrets)),
  };
}

export type Naming = ReturnType<typeof namingFor>;
