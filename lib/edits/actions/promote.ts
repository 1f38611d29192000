import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { appendBlock, plainText } from '../../document/edit/text-edits';
import { maskSecrets } from '../../document/secrets';
import { planner } from '../../plans/plan';
import { needsIgnoring } from '../../projects/git-ignore';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { ChangeSet } from '../steps/change-set';
import { entriesOf, entryLines } from '../steps/entries';
import { addToIndex, lineOfNote } from '../steps/folder-edits';
import { followMoves } from '../steps/follow-moves';
import { addToGitignore } from '../steps/gitignore';
import { instructionPath, pathInDotClaude, patternsInput, ruleText } from '../steps/instruction-files';
import { assertMovable, assertUnlocked } from '../steps/locks';
import { fileName, skillName } from '../steps/names';
import { promotedText } from '../steps/promoted-text';
import { fileInput, nameInput, openFile, openProject, requireNote } from '../steps/target';
import { removeNote } from './remove';

export const PROMOTIONS = ['project', 'local', 'user', 'rule', 'skill'] as const;

/** Says which notes a note that leaves its folder links to, since they do not come along. */
function noteLinksLeft(changes: ChangeSet, folder: MemoryFolder, { path }: Topic): void {
  const targets = new Set(folder.links.filter(({ from, to }) => from === path && to !== path).map(({ to }) => to));
  const names = folder.topics.filter((each) => targets.has(each.path)).map(({ name }) => name);
  if (names.length > 0) changes.note('planNote.linksLeft', { names: names.slice(0, 5).join(', ') });
}

export const promote = planner({
  input: z.object({ ...fileInput, to: z.enum(PROMOTIONS), name: nameInput.default(''), patterns: patternsInput }),
  async plan(input, workspace) {
    const { file, survey, changes, name: shown, finish } = await openFile(workspace, input);
    const { folder, note } = requireNote(survey, file);
    const { context } = await openProject(workspace, survey.project.path);
    assertUnlocked(workspace, note);
    const { name: title = shown.replace(/\.md$/, ''), description } = fieldsOfNote(note);
    const { heading, body } = promotedText(note.content?.text ?? '', title, entriesOf(workspace, folder, note));
    const headed = (marks: string): string => `${heading ?? `${marks} ${title}`}\n\n${body}`.trimEnd();
    if (input.to === 'rule') {
      const path = pathInDotClaude(workspace, context, 'project', 'rules', fileName(input.name, { folders: true }));
      changes.create(path, ruleText(headed('#'), input.patterns));
    } else if (input.to === 'skill') {
      const name = skillName(input.name);
      const head = setNoteFields('', { name, description: description ?? title });
      changes.create(
        pathInDotClaude(workspace, context, 'project', 'skills', name, 'SKILL.md'),
        appendBlock(head, heading ? headed('#') : body),
      );
    } else {
      const path = instructionPath(workspace, context, input.to);
      const isNew = !workspace.disk.exists(path);
      changes.edit(path, (old) => (plainText(old).includes(headed('##')) ? old : appendBlock(old, headed('##'))));
      if (input.to === 'local' && isNew && needsIgnoring(workspace.disk, path))
        addToGitignore(changes, workspace, path);
    }
    if (maskSecrets(headed('#'), workspace.secrets.get()) !== headed('#')) changes.note('planNote.carriesSecret');
    noteLinksLeft(changes, folder, note);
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
