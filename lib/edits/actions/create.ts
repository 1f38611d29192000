import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { noteText } from '../../document/edit/frontmatter-edit';
import { NOTE_TYPES } from '../../document/note-types';
import { planner } from '../../plans/plan';
import { addToIndex } from '../steps/folder-edits';
import { ignoreInGit } from '../steps/gitignore';
import { indexLine } from '../steps/index-lines';
import { ended, INSTRUCTION_LAYERS, instructionPath, rulePath, ruleText } from '../steps/instruction-files';
import { assertInFolder } from '../steps/locks';
import { fileName } from '../steps/names';
import { nameInput, openProject, patternsInput, textInput } from '../steps/target';

export const createInstructions = planner({
  input: z.object({
    project: pathInput,
    place: z.enum(INSTRUCTION_LAYERS),
    text: textInput,
    ignore: z.boolean().default(true),
  }),
  async plan(input, workspace) {
    const { context, changes, finish } = await openProject(workspace, input.project);
    const path = instructionPath(workspace, context, input.place);
    changes.create(path, ended(input.text));
    if (input.place === 'local' && input.ignore) ignoreInGit(changes, path);
    return finish('action.create', { name: workspace.disk.path.basename(path) });
  },
});

export const createRule = planner({
  input: z.object({
    project: pathInput,
    scope: z.enum(['project', 'user']).default('project'),
    name: nameInput,
    patterns: patternsInput,
    text: textInput,
  }),
  async plan(input, workspace) {
    const { context, changes, finish } = await openProject(workspace, input.project);
    const name = fileName(input.name, { folders: true });
    changes.create(rulePath(workspace, context, input.scope, name), ruleText(input.text, input.patterns));
    return finish('action.create', { name });
  },
});

export const createMemory = planner({
  input: z.object({
    project: pathInput,
    name: nameInput,
    description: z.string().trim().max(2000),
    type: z.enum(NOTE_TYPES),
    text: textInput,
  }),
  async plan({ project, name: typed, description, type, text }, workspace) {
    const { folder, changes, finish } = await openProject(workspace, project);
    const name = fileName(typed, { folders: true });
    const path = workspace.disk.path.join(folder.folder, name);
    const fields = { name: workspace.disk.path.basename(name, '.md'), description: description || undefined, type };
    assertInFolder(workspace.disk, folder, path);
    changes.create(path, noteText(fields, text));
    addToIndex(changes, folder, [indexLine(name, fields, workspace.secrets.get())], type);
    return finish('action.create', { name });
  },
});
