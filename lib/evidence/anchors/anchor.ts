import { matchesOf } from '../../base/matches';
import type { StatedValue } from '../../document/claims/values';
import { lineCounter } from '../../document/lines';
import type { PathIndex } from '../references/path-index';
import type { Source, ValueProof } from '../references/types';
import type { Reader, Snapshot } from './snapshots';

/** What one place in a repository says at one moment. */
export interface Reading {
  path: string;
  /** Tells it from the other readings of its path, at any moment. */
  id: string;
  value: string;
  line?: number;
  /** The text of that line. */
  code?: string;
  /** For a count that can only come close, such as that of tests. */
  isRough?: boolean;
}

/** The places in a repository that a stated value may be about. */
export interface Anchor {
  kind: ValueProof['kind'];
  /** What it is the value of, as the repository or the line calls it. */
  key: string;
  /** For the past, `paths` are those that have a reading today. No others need be read. */
  read(snapshot: Snapshot, paths?: readonly string[]): Promise<Reading[]>;
  agrees(reading: Reading): boolean;
  /** The new value in the precision and spelling of the line. */
  spell(now: Reading, was?: Reading): string;
  /** What to write in the value's place, where that is not just `spell`. Undefined where nothing can be written. */
  rewrite?(now: Reading): string | undefined;
  /** Set where the readings are different things, of which the line means one. Else they are one thing, said in several places. */
  isGuess?: boolean;
  /** Set where little ties it to the line. Notes are full of numbers, so only instructions can have it. */
  isLoose?: boolean;
  /** Whether a difference is worth a word. By default all are. */
  matters?(now: Reading, was: Reading): boolean;
  /** For a value that only rises: whether a reading is past the line's. A line that was behind from the start is then found too. */
  isPast?(reading: Reading): boolean;
  /** Set where only the owner's earlier updates of the value tie it to the line. */
  needsUpkeep?: boolean;
  /** Set where the present alone shows that the line is wrong. */
  needsNoPast?: boolean;
}

/** A stated value in its file and repository. */
export interface Subject {
  /** With a number in plain digits, however `stated` has it. */
  value: StatedValue;
  stated: StatedValue;
  source: Source;
  /** The repository as it is now, and the same files by the ends of their paths. */
  now: Snapshot;
  present: PathIndex;
  /** The folder of the repository for which the file speaks, or '' for all of it. */
  base: string;
  /** The files and folders of the repository that `value.paths` name. */
  files: string[];
  folders: string[];
}

/** The words of a name or phrase, in small letters and without a plural's ending: `maxRetries` gives max and retry. */
export const stemsOf = (text: string): string[] =>
  (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? []).map((word) =>
    word
      .toLowerCase()
      .replace(/ies$/, 'y')
      .replace(/(?<=ch|sh|x|ss)es$|(?<=..[^s])s$/, ''),
  );

/** The readings of several files, one after another. */
export async function readAll<T>(snapshot: Snapshot, paths: readonly string[], reader: Reader<T[]>): Promise<T[]> {
  return (await Promise.all(paths.map((path) => snapshot.read(path, reader)))).flatMap((each) => each ?? []);
}

interface CodeLine {
  line: number;
  code: string;
}

/** Many values are looked for by the same key, so a text keeps what was found in it. */
const searchable = (text: string) => ({ text, found: new Map<string, CodeLine[]>() });

function findLines(text: string, sign: RegExp): CodeLine[] {
  const lineAt = lineCounter(text);
  const lines: CodeLine[] = [];
  let end = -1;
  for (const { index } of matchesOf(sign, text)) {
    if (index < end) continue;
    end = (text.indexOf('\n', index) + 1 || text.length + 1) - 1;
    lines.push({ line: lineAt(index), code: text.slice(text.lastIndexOf('\n', index) + 1, end) });
  }
  return lines;
}

/** The lines of a file in which the global pattern `sign` matches. Only those are ever taken apart. */
export async function linesWith(snapshot: Snapshot, path: string, sign: RegExp): Promise<CodeLine[]> {
  const file = await snapshot.read(path, searchable);
  const lines = file ? (file.found.get(sign.source) ?? findLines(file.text, sign)) : [];
  file?.found.set(sign.source, lines);
  return lines;
}
