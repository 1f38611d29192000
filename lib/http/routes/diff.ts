import { flagInput, pathInput } from '../../base/inputs';
import { textOf } from '../../loader/entry';
import type { Entry } from '../../loader/types';
import type { Survey } from '../../projects/survey';
import { describeCut } from '../../views/cut';
import { describeEntry } from '../../views/entry';
import { compareProjects, joinedStart } from '../../views/project-diff';
import { findFile } from '../../workspace/find-file';
import { diffOn } from '../../workspace/on-pool';
import { get, oneProject } from '../endpoint';
import { startInput, surveyAt } from './loading';

const side = { ...oneProject, cwd: pathInput.optional(), path: pathInput.optional() };
const otherSide = { otherProject: pathInput, otherCwd: pathInput.optional(), otherPath: pathInput.optional() };

const isCut = ({ status }: Pick<Entry, 'status'>): number => Number(status === 'truncated');

export const diffEndpoints = {
  /** Each file on disk against what Claude gets of it. */
  'diff/loaded': get({ ...side, ...startInput, reveal: flagInput }, async (input, { workspace, t }) => {
    const { path, reveal } = input;
    const { files, folders } = await surveyAt(workspace, input);
    const texts = files.filter(({ content }) => content && content.encoding !== 'binary');
    const shown = texts.filter((file) => (path ? file.path === path : file.role !== 'topic'));
    const described = await Promise.all(
      shown.map(async (file) => {
        const text = file.content?.text ?? '';
        const got = file.role === 'topic' && file.status !== 'skipped' ? text : textOf(file);
        return {
          ...describeEntry(file, t),
          cut: describeCut(folders.find(({ index }) => index.path === file.path)),
          diff: await diffOn(workspace, text, got, reveal),
        };
      }),
    );
    return { files: described.sort((a, b) => isCut(b) - isCut(a) || b.diff.removed - a.diff.removed) };
  }),
  /** Two files, or without `path` all that Claude can get in two projects or start folders. */
  diff: get({ ...side, ...otherSide, reveal: flagInput }, async (input, { workspace }) => {
    const compare = (before: string, after: string) => diffOn(workspace, before, after, input.reveal);
    const left = await surveyAt(workspace, input);
    const right = await surveyAt(workspace, { project: input.otherProject, cwd: input.otherCwd });
    if (!input.path && !input.otherPath) return compareProjects(workspace, [left, right], compare);
    const textAt = async (survey: Survey, path?: string): Promise<string> =>
      path
        ? ((await findFile(workspace, path, survey.project.path)).file.content?.text ?? '')
        : joinedStart(workspace, survey);
    return compare(await textAt(left, input.path), await textAt(right, input.otherPath));
  }),
};
