import * as z from 'zod';
import { pathInput } from '../api/endpoint';
import { planner } from '../changes/plan';
import { NOTE_TYPES } from '../markdown/note';
import { assertInFolder } from './archive';
import { addToIndex } from './folder-edits';
import { noteText } from './frontmatter-edit';
import { addToGitignore, needsIgnoring } from './gitignore';
import { indexLine } from './index-lines';
import { fileName } from './names';
import { INSTRUCTION_PLACES, instructionPath, pathInDotClaude, patternsInput, ruleText } from './places';
import { nameInput, openProject, textInput } from './target';

const ended = (text: string): string => (text.endsWith('\n') ? text : `${text}\n`);

export const createInstructions = planner({
  input: z.object({
    project: pathInput,
    place: z.enum(INSTRUCTION_PLACES),
    text: textInput,
    ignore: z.boolean().default(true),
  }),
  async plan(input, workspace) {
    const { context, changes, finish } = await openProject(workspace, input.project);
    const path = instructionPath(workspace, context, input.place);
    changes.create(path, ended(input.text));
    if (input.place === 'local' && input.ignore && needsIgnoring(workspace.disk, path))
      addToGitignore(changes, workspace, path);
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
    changes.create(
      pathInDotClaude(workspace, context, input.scope, 'rules', name),
      ruleText(input.text, input.patterns),
    );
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
    addToIndex(changes, workspace, folder, [indexLine(name, fields)], type);
    return finish('action.create', { name });
  },
});
