import * as z from 'zod';
import { flagInput, pathInput } from '../../base/inputs';
import { shortPath } from '../../i18n/short-path';
import { textOf } from '../../loader/entry';
import { INDEX_NAME } from '../../loader/index-cut';
import type { Entry } from '../../loader/types';
import type { Survey } from '../../projects/survey';
import { diffOn } from '../../views/diff';
import { describeEntry } from '../../views/entry';
import { findFile, surveyFor } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { endpoint, mayReveal } from '../endpoint';

const side = { project: pathInput, cwd: pathInput.optional(), path: pathInput.optional() };

/** Everything that Claude gets at the start, each part under its name. Names are relative, so that two projects line up. */
function joined({ disk, machine }: Workspace, { context, project }: Survey): string {
  const nameOf = ({ path, role }: Entry): string =>
    role === 'index'
      ? INDEX_NAME
      : disk.contains(project.path, path)
        ? disk.relative(project.path, path)
        : shortPath(path, machine.home);
  return (context?.startup ?? []).map((entry) => `━━ ${nameOf(entry)}\n${textOf(entry)}\n`).join('\n');
}

const isCut = ({ status }: Pick<Entry, 'status'>): number => Number(status === 'truncated');

export const diffEndpoints = {
  /** Each file on disk against what Claude gets of it. */
  'diff/loaded': endpoint({
    method: 'GET',
    input: z.object({ ...side, reveal: flagInput }),
    async run({ project, cwd, path, reveal }, call) {
      const { files } = await surveyFor(call.workspace, call.workspace.project(project), { cwd });
      const shown = files.filter(
        (file) =>
          file.content && file.content.encoding !== 'binary' && (path ? file.path === path : file.role !== 'topic'),
      );
      const described = await Promise.all(
        shown.map(async (file) => {
          const text = file.content?.text ?? '';
          const got = file.role === 'topic' && file.status !== 'skipped' ? text : textOf(file);
          return {
            ...describeEntry(file, call.t),
            diff: await diffOn(call.workspace.pool, text, got, mayReveal(reveal, call), call.workspace.secrets.get()),
          };
        }),
      );
      return { files: described.sort((a, b) => isCut(b) - isCut(a) || b.diff.removed - a.diff.removed) };
    },
  }),
  /** Two files, or without `path` what Claude gets in two projects or start folders. */
  diff: endpoint({
    method: 'GET',
    input: z.object({
      ...side,
      otherProject: pathInput,
      otherCwd: pathInput.optional(),
      otherPath: pathInput.optional(),
      reveal: flagInput,
    }),
    async run(input, call) {
      const { workspace } = call;
      const textAt = async (project: string, cwd?: string, path?: string): Promise<string> =>
        path
          ? ((await findFile(workspace, path, project)).file.content?.text ?? '')
          : joined(workspace, await surveyFor(workspace, workspace.project(project), { cwd }));
      const [before, after] = [
        await textAt(input.project, input.cwd, input.path),
        await textAt(input.otherProject, input.otherCwd, input.otherPath),
      ];
      return diffOn(workspace.pool, before, after, mayReveal(input.reveal, call), workspace.secrets.get());
    },
  }),
};
