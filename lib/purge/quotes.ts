import { QUESTIONS, questionRecord } from '../ask/questions';
import { OPINIONS, opinionRecord } from '../audit/opinions';
import type { KnownSecrets } from '../document/secrets';
import { VERDICTS, verdictRecord } from '../evidence/verdicts';
import type { Store } from '../store/store';
import { TIDY, tidyRecord } from '../tidy/choices/record';
import { holdsAny } from './occurrences';

/** Removes a model's findings, verdicts and recall answers, and the steps of a tidy-up, that cite the given files or hold one of the secrets. */
export async function forgetQuotes(store: Store, paths: ReadonlySet<string>, secrets: KnownSecrets): Promise<void> {
  const isNamed = (file: string): boolean => paths.has(file) || paths.has(store.disk.realPath(file));
  const isClean = (entry: unknown): boolean => !holdsAny(JSON.stringify(entry), secrets);
  for (const id of store.ids(OPINIONS)) {
    await store.change(opinionRecord(id), (record) => ({
      ...record,
      opinions: record.opinions.filter((each) => isClean(each) && !each.quotes.some(({ path }) => isNamed(path))),
    }));
  }
  for (const id of store.ids(VERDICTS)) {
    await store.change(verdictRecord(id), ({ checks }) => ({
      checks: checks.filter((each) => isClean(each) && !isNamed(each.path)),
    }));
  }
  for (const id of store.ids(TIDY)) {
    await store.change(tidyRecord(id), ({ choices }) => ({
      choices: choices.filter(
        (each) => isClean(each) && ![...each.step.notes, each.quote?.path ?? []].flat().some(isNamed),
      ),
    }));
  }
  for (const id of store.ids(QUESTIONS)) {
    await store.change(questionRecord(id), (record) => ({
      ...record,
      questions: record.questions
        .filter(({ text }) => isClean(text))
        .map((question) => ({
          ...question,
          answers: question.answers.filter((each) => isClean(each) && !each.cites.some(isNamed)),
        })),
    }));
  }
}
