import { OPINIONS, opinionRecord } from '../claude/opinions';
import { QUESTIONS, questionRecord } from '../claude/questions';
import type { Workspace } from '../server/workspace';
import { changeRecord, recordIds } from '../store/workspace-records';

/** Removes what other records quote of the given files: a model's findings, and recall answers that cite them. */
export async function forgetQuotes(workspace: Workspace, paths: ReadonlySet<string>): Promise<void> {
  const isNamed = (file: string): boolean => paths.has(file) || paths.has(workspace.disk.realPath(file));
  for (const id of recordIds(workspace, OPINIONS)) {
    await changeRecord(workspace, opinionRecord(id), (record) => ({
      ...record,
      opinions: record.opinions.filter(({ quotes }) => !quotes.some(({ path }) => isNamed(path))),
    }));
  }
  for (const id of recordIds(workspace, QUESTIONS)) {
    await changeRecord(workspace, questionRecord(id), ({ questions }) => ({
      questions: questions.map((question) => ({
        ...question,
        answers: question.answers.filter(({ cites }) => !cites.some(isNamed)),
      })),
    }));
  }
}
