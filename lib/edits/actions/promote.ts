import * as z from 'zod';
import { fold } from '../../base/fold';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { setNoteFields } from '../../document/edit/frontmatter-edit';
import { appendBlock, plainText } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { findSecrets } from '../../document/secrets';
import { planner } from '../../plans/plan';
import { needsIgnoring } from '../../projects/git-ignore';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { ChangeSet } from '../steps/change-set';
import { entryIn } from '../steps/entries';
import { addToIndex } from '../steps/folder-edits';
import { addToGitignore } from '../steps/gitignore';
import { hookOf, indexLine } from '../steps/index-lines';
import { instructionPath, pathInDotClaude, patternsInput, ruleText } from '../steps/instruction-files';
import { assertMovable, assertUnlocked } from '../steps/locks';
import { fileName, skillName } from '../steps/names';
import { fileInput, nameInput, openFile, openProject, requireNote } from '../steps/target';
import { removeNote } from './remove';

export const PROMOTIONS = ['project', 'local', 'user', 'rule', 'skill'] as const;

/** A note's body, after whatever its description and its index entry say that it does not. */
function wholeText(note: Topic, [line = '', ...below]: readonly string[]): string {
  const text = plainText(note.content?.text ?? '');
  const body = text.slice(readFrontmatter(text)?.end ?? 0).trim();
  const lead: string[] = [];
  for (const words of [fieldsOfNote(note).description ?? '', hookOf(line), ...below.map((each) => each.trim())])
    if (!fold([body, ...lead].join('\n')).includes(fold(words).replace(/[.…。]$/, ''))) lead.push(words);
  const [heading = ''] = /^#.*\n*/.exec(body) ?? [];
  return [heading.trim(), ...lead, body.slice(heading.length)].filter(Boolean).join('\n\n');
}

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
    const body = wholeText(note, entryIn(workspace, folder, folder.index.content?.text ?? '', note.name));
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
    const entry = entryIn(workspace, folder, folder.index.content?.text ?? '', note.name, name);
    addToIndex(changes, workspace, target.folder, entry.length > 0 ? entry : [indexLine(name, fields)], fields.type);
    return finish('action.move', { name: shown, project: target.project.name });
  },
});
