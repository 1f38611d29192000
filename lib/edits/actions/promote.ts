import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { appendBlock } from '../../document/edit/text-edits';
import { planner } from '../../plans/plan';
import { needsIgnoring } from '../../projects/git-ignore';
import { fieldsOfNote } from '../../projects/notes';
import { entriesOf, entryLines } from '../steps/entries';
import { addToIndex, lineOfNote } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { addToGitignore } from '../steps/gitignore';
import { instructionPath, pathInDotClaude, patternsInput, ruleText } from '../steps/instruction-files';
import { assertMovable } from '../steps/locks';
import { fileName, skillName } from '../steps/names';
import { withoutImports } from '../steps/no-imports';
import { appendPromoted, headed, noteLinksLeft, promotionOf } from '../steps/promotion';
import { fileInput, nameInput, openFile, openProject, requireNote } from '../steps/target';
import { removeNote } from './remove';

export const PROMOTIONS = ['project', 'local', 'user', 'rule', 'skill'] as const;

export const promote = planner({
  input: z.object({ ...fileInput, to: z.enum(PROMOTIONS), name: nameInput.default(''), patterns: patternsInput }),
  async plan(input, workspace) {
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    const { context } = await openProject(workspace, survey.project.path);
    const promotion = promotionOf(changes, workspace, folder, note);
    const { title, description, heading, body } = promotion;
    if (input.to === 'rule') {
      const path = pathInDotClaude(workspace, context, 'project', 'rules', fileName(input.name, { folders: true }));
      changes.create(path, ruleText(withoutImports(workspace, headed(promotion, '#'), path), input.patterns));
    } else if (input.to === 'skill') {
      const name = skillName(input.name);
      const head = setNoteFields('', { name, description: description ?? title });
      const path = pathInDotClaude(workspace, context, 'project', 'skills', name, 'SKILL.md');
      changes.create(path, withoutImports(workspace, appendBlock(head, heading ? headed(promotion, '#') : body), path));
    } else {
      const path = instructionPath(workspace, context, input.to);
      const isNew = !workspace.disk.exists(path);
      appendPromoted(changes, workspace, path, promotion);
      if (input.to === 'local' && isNew && needsIgnoring(workspace.disk, path))
        addToGitignore(changes, workspace, path);
    }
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
    noteLinksLeft(changes, folder, note);
    removeNote(changes, workspace, folder, note);
    const name = disk.path.basename(path);
    followMoves(changes, workspace, new Map([[note.path, path]]));
    const entry = entriesOf(workspace, folder, note).flatMap((each) => entryLines(each, name));
    addToIndex(
      changes,
      workspace,
      target.folder,
      entry.length > 0 ? entry : [lineOfNote(workspace, { ...note, name })],
      fields.type,
    );
    return finish('action.move', { name: shown, project: target.project.name });
  },
});
