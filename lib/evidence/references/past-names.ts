import { groupBy } from '../../base/group-by';
import type { Checkout } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';
import { GoneNames } from './gone-names';
import { COMMIT_DELAY_MS, type Evidence, type Written } from './types';
import { sourceText, type Vocabulary } from './vocabulary';

/** A name that the present files lack, with the date of a line that has it. */
export interface AbsentName {
  name: string;
  written: Written;
}

/** The file that declared a name at one date, or null if none did. Later commits change neither answer. */
export type Declarations = Map<string, Version | null>;

interface Question {
  name: string;
  /** The steps during which the name must have been declared. */
  from: number;
  to: number;
  key: string;
}

function questionOf(history: RepositoryHistory, vocabulary: Vocabulary, { name, written }: AbsentName): Question {
  const exact = written.commit === undefined ? undefined : history.stepOf(written.commit);
  const [from, to] = [exact ?? history.stepAt(written.time), exact ?? history.stepAt(written.time + COMMIT_DELAY_MS)];
  return { name, from, to, key: [vocabulary.id, name, history.mainLine[from]?.id, history.mainLine[to]?.id].join(' ') };
}

/** For each question, a version of its time that declares the name. One pass reads the files that have changed since. */
async function findDeclarations(
  { files, blobs }: Checkout,
  history: RepositoryHistory,
  vocabulary: Vocabulary,
  questions: readonly Question[],
): Promise<Map<Question, Version>> {
  const declared = new Map<Question, Version>();
  if (questions.length === 0) return declared;
  // The present files were searched already. Another package's file with the same content was not.
  const present = new Set([...files.values()].flatMap(({ path, version }) => (vocabulary.reads(path) ? version : [])));
  const names = new Set(questions.map(({ name }) => name));
  const byName = groupBy(questions, ({ name }) => name);
  const periods = [...new Map(questions.map((each) => [`${each.from} ${each.to}`, each])).values()];
  const reads: Promise<unknown>[] = [];
  for (const [path, versions] of history.versions) {
    if (!vocabulary.reads(path) || !vocabulary.owns(path)) continue;
    for (const [at, version] of versions.entries()) {
      const end = versions[at + 1]?.step ?? Number.POSITIVE_INFINITY;
      const isDuring = ({ from, to }: Question): boolean => version.step <= to && from < end;
      if (!version.blob || present.has(version.blob) || !periods.some(isDuring)) continue;
      const search = (bytes: Buffer): void => {
        for (const name of vocabulary.usedIn(bytes, names)) {
          const asked = (byName.get(name) ?? []).filter((each) => isDuring(each) && !declared.has(each));
          if (asked.length > 0 && vocabulary.declares(sourceText(bytes), name))
            for (const each of asked) declared.set(each, version);
        }
      };
      reads.push(blobs.ask(version.blob, search));
    }
  }
  await Promise.all(reads);
  return declared;
}

/** Proves which names the repository declared when their lines were written. Lasting answers are added to `kept`. */
export async function proveNamesGone(
  checkout: Checkout,
  history: RepositoryHistory,
  vocabulary: Vocabulary,
  absent: readonly AbsentName[],
  { known, kept }: { known: Declarations; kept: Declarations },
): Promise<(Evidence | undefined)[]> {
  const questions = absent.map((each) => questionOf(history, vocabulary, each));
  const distinct = [...new Map(questions.map((each) => [each.key, each])).values()];
  const found = await findDeclarations(
    checkout,
    history,
    vocabulary,
    distinct.filter(({ key }) => !known.has(key)),
  );
  const gone = new GoneNames(checkout, history, vocabulary);
  const answer = async (question: Question): Promise<[string, Evidence | undefined]> => {
    const version = known.get(question.key) ?? found.get(question);
    kept.set(question.key, version ?? null);
    return [question.key, version && (await gone.follow(question.name, version))];
  };
  const answers = new Map(await Promise.all(distinct.map(answer)));
  return questions.map(({ key }) => answers.get(key));
}
