import { QUESTIONS, questionRecord } from '../ask/questions';
import { OPINIONS, opinionRecord } from '../audit/opinions';
import type { KnownSecrets } from '../document/secrets';
import { VERDICTS, verdictRecord } from '../evidence/verdicts';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { TIDY, tidyRecord } from '../tidy/choices/record';
import { holdsAny } from './occurrences';

/** Removes a model's findings, verdicts and recall answers, and the steps of a tidy-up, that cite the given files or hold one of the secrets. */
export async function forgetQuotes(store: Store, paths: ReadonlySet<string>, secrets: KnownSecrets): Promise<void> {
  const isNamed = (file: string): boolean => paths.has(file) || paths.has(store.disk.realPath(file));
  const isClean = (entry: unknown): boolean => !holdsAny(JSON.stringify(entry), secrets);
  const mayStay = (entry: unknown, cited: string[]): boolean => isClean(entry) && !cited.some(isNamed);
  const changeAll = async <T>(folder: string, recordOf: (id: string) => RecordType<T>, change: (record: T) => T) => {
    for (const id of store.ids(folder)) await store.change(recordOf(id), change);
  };

  await changeAll(OPINIONS, opinionRecord, (record) => ({
    ...record,
    opinions: record.opinions.filter((each) => isClean(each) && !each.quotes.some(({ path }) => isNamed(path))),
  }));
  await changeAll(VERDICTS, verdictRecord, ({ checks }) => ({
    checks: checks.filter((each) => mayStay(each, [each.path])),
  }));
  await changeAll(TIDY, tidyRecord, ({ choices }) => ({
    choices: choices.filter((each) => mayStay(each, [...each.step.notes, each.quote?.path ?? []].flat())),
  }));
  await changeAll(QUESTIONS, questionRecord, (record) => ({
    ...record,
    questions: record.questions
      .filter(({ text }) => isClean(text))
      .map((question) => ({ ...question, answers: question.answers.filter((each) => mayStay(each, each.cites)) })),
  }));
}
