import { z } from 'zod';
import { pathInput } from '../api/endpoint';
import { planner } from '../changes/plan';
import { Refusal } from '../i18n/refusal';
import { readFrontmatter } from '../markdown/frontmatter';
import { findSecrets } from '../secrets';
import { addToIndex, fieldsOfNote } from './folder-edits';
import { setNoteFields } from './frontmatter-edit';
import { addToGitignore, needsIgnoring } from './gitignore';
import { indexLine } from './index-lines';
import { assertMovable, assertUnlocked } from './locks';
import { fileName, skillName } from './names';
import { instructionPath, pathInDotClaude, patternsInput, ruleText } from './places';
import { removeNote } from './remove';
import { fileInput, nameInput, openFile, openProject, requireNote } from './target';
import { appendBlock, plainText } from './text-edits';

export const PROMOTIONS = ['project', 'local', 'user', 'rule', 'skill'] as const;

export const promote = planner({
  input: z.object({ ...fileInput, to: z.enum(PROMOTIONS), name: nameInput.default(''), patterns: patternsInput }),
  async plan(input, workspace) {
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    const { context } = await openProject(workspace, survey.project.path);
    assertUnlocked(workspace, note);
    const text = plainText(note.content?.text ?? '');
    const { name: title = shown.replace(/\.md$/, ''), description } = fieldsOfNote(note);
    const body = text.slice(readFrontmatter(text)?.end ?? 0).trim() || (description ?? '');
    const headed = (marks: string): string => (body.startsWith('#') ? body : `${marks} ${title}\n\n${body}`);
    if (input.to === 'rule') {
      const path = pathInDotClaude(workspace, context, 'project', 'rules', fileName(input.name, { folders: true }));
      changes.create(path, ruleText(headed('#'), input.patterns));
    } else if (input.to === 'skill') {
      const name = skillName(input.name);
      const head = setNoteFields('', { name, description: description ?? title });
      changes.create(
        pathInDotClaude(workspace, context, 'project', 'skills', name, 'SKILL.md'),
        appendBlock(head, body),
      );
    } else {
      const path = instructionPath(workspace, context, input.to);
      const isNew = !workspace.disk.exists(path);
      changes.edit(path, (old) => appendBlock(old, headed('##')));
      if (input.to === 'local' && isNew && needsIgnoring(workspace.disk, path))
        addToGitignore(changes, workspace, path);
    }
    if (findSecrets(body).length > 0) changes.note('planNote.carriesSecret');
    removeNote(changes, workspace, folder, note);
    return finish('action.promote', { name: shown });
  },
});

export const move = planner({
  input: z.object({ ...fileInput, into: pathInput }),
  async plan(input, workspace) {
    const { disk } = workspace;
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    const target = await openProject(workspace, input.into);
    assertMovable(workspace, note);
    if (disk.realPath(target.folder.folder) === disk.realPath(folder.folder))
      throw new Refusal(409, 'refused.sameFolder');
    const path = changes.freePath(disk.path.join(target.folder.folder, shown));
    const fields = fieldsOfNote(note);
    changes.move(note.path, path);
    removeNote(changes, workspace, folder, note);
    addToIndex(changes, workspace, target.folder, [indexLine(disk.path.basename(path), fields)], fields.type);
    return finish('action.move', { name: shown, project: target.project.name });
  },
});
