import { distinctBy, groupBy } from '../../base/group-by';
import { hashOf } from '../../base/hash';
import { perObject } from '../../base/per-object';
import type { Checkout } from '../repository/checkout';
import type { Version } from '../repository/history';
import { holdsOnlyKeys } from './declarations';
import { type GoneName, nameFollower, type Past } from './gone-names';
import { COMMIT_DELAY_MS, type Written } from './types';
import { type Firmness, isLoose, rankOf, sourceText, type Vocabulary } from './vocabulary';

/** A name that the present files lack, with the date of a line that has it. */
export interface AbsentName {
  name: string;
  written: Written;
  /** Set for a word that only might be a name: the folder, with its slash, in which it must have been declared on time. */
  guessedIn?: string;
}

export type DeclaringVersion = Version & Pick<GoneName, 'spread' | 'firmness'>;

/** The file that declared a name at one date, or null if none did. Later commits change neither answer. */
type Declarations = Map<string, DeclaringVersion | null>;
export type Answers = { known: Declarations; kept: Declarations };

/** Work that is committed later than usual, but within this time, gives a hint. */
const LATE_COMMIT_MS = 14 * COMMIT_DELAY_MS;
/** Where commits come quickly, work does not wait long for its own. */
const MAX_LATE_STEPS = 10;

/** A declaration that came late says more than a use that was on time. */
const meritOf = (firmness: Firmness, isOnTime: boolean): number =>
  8 * Number(!isLoose(firmness)) + 4 * Number(isOnTime) + rankOf(firmness);
const BEST_MERIT = meritOf('declaration', true);

interface Question {
  name: string;
  folder: string;
  /** The steps during which the name must have been declared. */
  from: number;
  to: number;
  /** One that was first declared after this step may be another thing than the line meant. */
  onTime: number;
  key: string;
}

/** Keys in a file of this size are its data's own, and its versions can come to hundreds of megabytes. */
export const dataSetsIn = perObject((files: Checkout['files']) =>
  [...files.values()].flatMap(({ path, isBulky }) => (isBulky && holdsOnlyKeys(path) ? path : [])),
);

function questionOf({ checkout, history, vocabulary }: Past, { name, written, guessedIn }: AbsentName): Question {
  const exact = history.stepOf(written.commit);
  const from = exact ?? history.stepAt(written.time);
  const stepAfter = (delay: number): number => Math.max(from, history.stepAt(written.time + delay));
  const onTime = exact ?? stepAfter(COMMIT_DELAY_MS);
  const to = guessedIn === undefined ? Math.min(stepAfter(LATE_COMMIT_MS), onTime + MAX_LATE_STEPS) : onTime;
  const folder = guessedIn ?? '';
  const commits = [from, to].map((step) => history.mainLine[step]?.id);
  // It is kept on disk, and a name can be a secret.
  const key = hashOf([vocabulary.id, name, folder, from, onTime, ...commits, dataSetsIn(checkout.files)].join(' '));
  return { name, folder, from, onTime, to, key };
}

/** For each question, a version that declares the name: on time and firmly, if one does. One pass reads the files that have changed since. */
async function findDeclarations({ checkout, history, vocabulary }: Past, questions: Question[]): Promise<Declarations> {
  const { files, blobs } = checkout;
  if (questions.length === 0) return new Map();
  const declared = new Map<Question, { version: Version; firmness: Firmness; merit: number; turn: number }>();
  const holders = new Map(questions.map((each) => [each, new Set<string>()]));
  // The present files were searched already. Another package's file with the same content was not.
  const present = new Set([...files.values()].flatMap(({ path, version }) => (vocabulary.reads(path) ? version : [])));
  const names = new Set(questions.map(({ name }) => name));
  const byName = groupBy(questions, ({ name }) => name);
  const periods = distinctBy(questions, ({ from, to, folder }) => `${from} ${to} ${folder}`);
  const reads: Promise<unknown>[] = [];
  for (const [path, versions] of history.versions) {
    if (!vocabulary.reads(path) || !vocabulary.owns(path) || dataSetsIn(files).includes(path)) continue;
    for (const [at, version] of versions.entries()) {
      const end = versions[at + 1]?.step ?? Number.POSITIVE_INFINITY;
      const isDuring = ({ from, to, folder }: Question): boolean =>
        version.step <= to && from < end && path.startsWith(folder);
      if (!version.blob || present.has(version.blob) || !periods.some(isDuring)) continue;
      const turn = reads.length;
      // Contents come in any order, so of two as good the one that was asked for first counts.
      const beats = (merit: number, question: Question): boolean => {
        const best = declared.get(question);
        return !best || (merit - best.merit || best.turn - turn) > 0;
      };
      const search = (bytes: Buffer): void => {
        for (const name of vocabulary.usedIn(bytes, names)) {
          const during = (byName.get(name) ?? []).filter(isDuring);
          for (const each of during) holders.get(each)?.add(path);
          const asked = during.filter((each) => beats(BEST_MERIT, each));
          const found = asked.length > 0 && vocabulary.declares(sourceText(bytes), name, path);
          if (!found) continue;
          for (const each of asked) {
            const merit = meritOf(found.firmness, version.step <= each.onTime);
            if (beats(merit, each)) declared.set(each, { version, firmness: found.firmness, merit, turn });
          }
        }
      };
      reads.push(blobs.ask(version.blob, search));
    }
  }
  await Promise.all(reads);
  const found: Declarations = new Map();
  for (const [question, { version, firmness }] of declared)
    found.set(question.key, { ...version, firmness, spread: holders.get(question)?.size });
  return found;
}

/** Proves which names the repository declared when their lines were written. Lasting answers are added to `kept`. */
export async function proveNamesGone(past: Past, absent: readonly AbsentName[], { known, kept }: Answers) {
  const questions = absent.map((each) => questionOf(past, each));
  const distinct = distinctBy(questions, ({ key }) => key);
  const unknown = distinct.filter(({ key }) => !known.has(key));
  const found = await findDeclarations(past, unknown);
  // What was declared went with its declaration, however long some use of it stayed.
  const declares: Vocabulary['declares'] = (...where) => {
    const declared = past.vocabulary.declares(...where);
    return declared && !isLoose(declared.firmness) ? declared : undefined;
  };
  const followUse = nameFollower(past);
  const followDeclaration = nameFollower({ ...past, vocabulary: { ...past.vocabulary, declares } });
  const answer = async ({ key, name, onTime }: Question): Promise<GoneName | undefined> => {
    const version = known.get(key) ?? found.get(key);
    kept.set(key, version ?? null);
    if (!version) return undefined;
    const followed = await (isLoose(version.firmness) ? followUse : followDeclaration)(name, version);
    return followed && { ...followed, spread: version.spread, isLate: version.step > onTime };
  };
  const answers = new Map(distinct.map((each) => [each.key, answer(each)]));
  return Promise.all(questions.map(({ key }) => answers.get(key)));
}
