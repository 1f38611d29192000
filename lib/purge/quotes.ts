import { QUESTIONS, questionRecord } from '../ask/questions';
import { OPINIONS, opinionRecord } from '../audit/opinions';
import type { Workspace } from '../workspace/workspace';

/** Removes what other records quote of the given files: a model's findings, and recall answers that cite them. */
export async function forgetQuotes(workspace: Workspace, paths: ReadonlySet<string>): Promise<void> {
  const isNamed = (file: string): boolean => paths.has(file) || paths.has(workspace.disk.realPath(file));
  for (const id of workspace.store.ids(OPINIONS)) {
    await workspace.store.change(opinionRecord(id), (record) => ({
      ...record,
      opinions: record.opinions.filter(({ quotes }) => !quotes.some(({ path }) => isNamed(path))),
    }));
  }
  for (const id of workspace.store.ids(QUESTIONS)) {
    await workspace.store.change(questionRecord(id), ({ questions }) => ({
      questions: questions.map((question) => ({
        ...question,
        answers: question.answers.filter(({ cites }) => !cites.some(isNamed)),
      })),
    }));
  }
}
