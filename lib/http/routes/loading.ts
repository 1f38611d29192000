import * as z from 'zod';
import { flagInput, listInput, pathInput } from '../../base/inputs';
import { fileInput } from '../../edits/steps/target';
import { overviewOf } from '../../inventory/overview';
import type { MemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { StartOptions } from '../../projects/survey';
import { describeCost } from '../../views/cost';
import { describeFile } from '../../views/file';
import { describeLayers } from '../../views/layers';
import { findFile, surveyFor } from '../../workspace/find-file';
import { endpoint, mayReveal } from '../endpoint';

const startInput = { cwd: pathInput.optional(), addDir: listInput(pathInput), touch: pathInput.optional() };

const startOf = ({ cwd, addDir, touch }: { cwd?: string; addDir?: string[]; touch?: string }): StartOptions => ({
  cwd,
  addDirs: addDir,
  touch,
});

export const loadingEndpoints = {
  context: endpoint({
    method: 'GET',
    input: z.object({ project: pathInput, ...startInput, reveal: flagInput }),
    async run(input, call) {
      const survey = await surveyFor(call.workspace, call.workspace.project(input.project), startOf(input));
      return describeLayers(call.workspace, survey, call.t, mayReveal(input.reveal, call));
    },
  }),
  cost: endpoint({
    method: 'GET',
    input: z.object({ project: pathInput, ...startInput }),
    run: async (input, { workspace }) =>
      describeCost(workspace, await surveyFor(workspace, workspace.project(input.project), startOf(input))),
  }),
  file: endpoint({
    method: 'GET',
    input: z.object({ ...fileInput, ...startInput, reveal: flagInput }),
    async run(input, call) {
      const { workspace, t } = call;
      const found = await findFile(workspace, input.path, input.project, startOf(input));
      return describeFile(
        workspace,
        await overviewOf(workspace, found.survey.project),
        found,
        t,
        mayReveal(input.reveal, call),
      );
    },
  }),
  /** Suggestions for a field that takes a project's memory file, source file or folder. */
  paths: endpoint({
    method: 'GET',
    input: z.object({
      project: pathInput,
      kind: z.enum(['memory', 'source', 'folder']),
      q: z.string().max(4096).default(''),
    }),
    async run({ project, kind, q }, { workspace }) {
      const { files, tree } = await workspace.survey(workspace.project(project));
      if (kind === 'memory')
        return {
          paths: files
            .filter(({ content }) => content)
            .map(({ path }) => path)
            .slice(0, 2000),
        };
      const wanted = q.toLowerCase();
      const found = new Set<string>();
      for (const file of tree.files) {
        const name = kind === 'source' ? file : file.slice(0, Math.max(0, file.lastIndexOf('/')));
        if (name && !name.startsWith('.') && name.toLowerCase().includes(wanted) && found.add(name).size >= 30) break;
      }
      return { paths: [...found] };
    },
  }),
  map: endpoint({
    method: 'GET',
    input: z.object({ project: pathInput, folder: pathInput.optional() }),
    async run(input, { workspace }) {
      const { folders } = await workspace.survey(workspace.project(input.project));
      const { index, topics, links, folder } =
        folders.find((each) => each.folder === input.folder) ?? (folders[0] as MemoryFolder);
      const notes = topics.filter(({ archived }) => !archived);
      const edges = new Map(
        links.flatMap(({ from, to, line }) =>
          to && to !== from ? [[`${from}\0${to}`, { from, to, line }] as const] : [],
        ),
      );
      return {
        folder,
        folders: folders.map((each) => ({ folder: each.folder, agent: each.index.agent })),
        index: { path: index.path, meter: index.meter, exists: index.content !== undefined },
        notes: notes.map((note) => ({
          path: note.path,
          name: note.name,
          reach: note.reach,
          type: fieldsOfNote(note).type,
        })),
        links: [...edges.values()],
      };
    },
  }),
};
