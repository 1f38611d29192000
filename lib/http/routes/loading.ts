import * as z from 'zod';
import { flagInput, listInput, pathInput } from '../../base/inputs';
import { parentOf } from '../../base/slash-paths';
import { fileInput } from '../../edits/steps/target';
import type { MemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import { filesOf } from '../../projects/source-tree';
import type { StartOptions } from '../../projects/survey';
import { describeCost } from '../../views/cost';
import { describeFile } from '../../views/file';
import { describeLayers } from '../../views/layers';
import { pick } from '../../views/pick';
import { describeTouch } from '../../views/touch';
import { findFile, surveyFor } from '../../workspace/find-file';
import type { Workspace } from '../../workspace/workspace';
import { get, oneProject } from '../endpoint';

export const startInput = { cwd: pathInput.optional(), addDir: listInput(pathInput), touch: pathInput.optional() };

type Start = z.output<z.ZodObject<typeof startInput>>;

const startOf = ({ cwd, addDir, touch }: Start): StartOptions => ({ cwd, addDirs: addDir, touch });

export const surveyAt = (workspace: Workspace, input: Start & { project: string }) =>
  surveyFor(workspace, workspace.project(input.project), startOf(input));

const pathsInput = {
  ...oneProject,
  kind: z.enum(['memory', 'source', 'folder']),
  q: z.string().max(4096).default(''),
  /** Source files are named from this folder, and only those in it. */
  cwd: pathInput.optional(),
};
const mapInput = { ...oneProject, folder: pathInput.optional(), note: pathInput.optional() };

export const loadingEndpoints = {
  context: get({ ...oneProject, ...startInput, reveal: flagInput }, async (input, { workspace, t }) => {
    const survey = await surveyAt(workspace, input);
    const touch = describeTouch(workspace.probe, survey, input.touch);
    return { ...describeLayers(workspace, survey, t, input.reveal), touch };
  }),
  cost: get({ ...oneProject, ...startInput }, async (input, { workspace }) =>
    describeCost(workspace, await surveyAt(workspace, input)),
  ),
  file: get({ ...fileInput, ...startInput, reveal: flagInput }, async (input, { workspace, t }) => {
    const found = await findFile(workspace, input.path, input.project, startOf(input));
    return describeFile(workspace, found, t, input.reveal);
  }),
  /** Suggestions for a field that takes a project's memory file, source file or folder. */
  paths: get(pathsInput, async ({ project, kind, q, cwd }, { workspace }) => {
    const { files, tree } = await workspace.survey(workspace.project(project));
    if (kind === 'memory') return { paths: files.flatMap(({ content, path }) => (content ? path : [])).slice(0, 2000) };
    const wanted = q.toLowerCase();
    const found = new Set<string>();
    const start = cwd && cwd !== project ? `${workspace.disk.relative(project, cwd)}/` : '';
    for (const file of filesOf(tree)) {
      if (!file.startsWith(start)) continue;
      const name = kind === 'source' ? file.slice(start.length) : parentOf(file);
      if (name && !name.startsWith('.') && name.toLowerCase().includes(wanted) && found.add(name).size >= 30) break;
    }
    return { paths: [...found] };
  }),
  map: get(mapInput, async (input, { workspace, project, t }) => {
    const { folders } = await workspace.survey(project);
    const { index, topics, links, folder, skipReason } =
      folders.find((each) => each.folder === input.folder || each.topics.some(({ path }) => path === input.note)) ??
      (folders[0] as MemoryFolder);
    const notes = topics.filter(({ archived }) => !archived);
    const between = links.flatMap(({ from, to, line, pastCut }) =>
      to && to !== from ? { from, to, line, pastCut } : [],
    );
    // Of two links between the same files, the first one counts.
    const edges = new Map(between.toReversed().map((link) => [`${link.from}\0${link.to}`, link]));
    return {
      folder,
      folders: folders.map((each) => ({ folder: each.folder, agent: each.index.agent })),
      index: { path: index.path, meter: index.meter, exists: index.content !== undefined },
      /** Why Claude Code reads nothing of this folder, if it does not. */
      skipText: skipReason && t(`reason.${skipReason.reason}`, skipReason.values),
      notes: notes.map((note) => ({ ...pick(note, 'path', 'name', 'reach'), type: fieldsOfNote(note).type })),
      links: [...edges.values()].reverse(),
    };
  }),
};
