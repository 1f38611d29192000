import { standingCheck } from '../../evidence/verdicts';
import type { Rule } from '../rule';

/** `file` is the quoted code, relative to the project. `correction` is the model's, and may be empty. */
export const contradictedByCode: Rule<{ file: string; correction: string }> = {
  level: 'warning',
  offers: ['correct', 'edit'],

  find: ({ texts, checks, disk, survey: { project } }) =>
    texts.flatMap((file) =>
      (standingCheck(disk, project.path, checks, file)?.verdicts ?? [])
        .filter(({ state }) => state === 'outdated')
        .map(({ note, code, explanation, correction }) => ({
          path: file.path,
          line: note.line,
          quote: note.quote,
          related: [{ path: disk.path.join(project.path, code.file), line: code.line, quote: code.quote }],
          about: `${note.hash}\0${code.hash}`,
          values: { explanation, file: code.file, line: String(code.line) },
          data: { file: code.file, correction },
        })),
    ),
};
