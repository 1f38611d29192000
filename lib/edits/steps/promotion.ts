import { Refusal } from '../../base/refusal';
import { appendBlock, linesOf, plainText } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { maskSecrets } from '../../document/secrets';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { Workspace } from '../../workspace/workspace';
import type { ChangeSet } from './change-set';
import { entriesOf } from './entries';
import { assertUnlocked } from './locks';
import { withoutImports } from './no-imports';
import { promotedText } from './promoted-text';

/** What a note says as an instruction. */
export interface Promotion {
  title: string;
  description?: string;
  /** The note's own, if it opens with one. */
  heading?: string;
  body: string;
}

/** The text under its own heading, or else under its title with `marks` before it. */
export const headed = ({ heading, title, body }: Promotion, marks: string): string =>
  `${heading ?? `${marks} ${title}`}\n\n${body}`.trimEnd();

/** Says which notes a note that leaves its folder links to, since they do not come along. */
export function noteLinksLeft(changes: ChangeSet, folder: MemoryFolder, { path }: Topic): void {
  const targets = new Set(folder.links.filter(({ from, to }) => from === path && to !== path).map(({ to }) => to));
  const names = folder.topics.filter((each) => targets.has(each.path)).map(({ name }) => name);
  if (names.length > 0) changes.note('planNote.linksLeft', { names: names.slice(0, 5).join(', ') });
}

/** A note's text as an instruction. The plan is told of a secret in it, and of the links that it leaves behind. */
export function promotionOf(changes: ChangeSet, workspace: Workspace, folder: MemoryFolder, note: Topic): Promotion {
  assertUnlocked(workspace, note);
  const { name: title = workspace.disk.path.basename(note.path, '.md'), description } = fieldsOfNote(note);
  const text = promotedText(note.content?.text ?? '', title, entriesOf(workspace, folder, note));
  const promotion = { title, description, ...text };
  const whole = headed(promotion, '#');
  if (maskSecrets(whole, workspace.secrets.get()) !== whole) changes.note('planNote.carriesSecret');
  noteLinksLeft(changes, folder, note);
  return promotion;
}

/** Adds a section to an instruction file, unless the file says the same already. */
export function appendPromoted(changes: ChangeSet, workspace: Workspace, path: string, promotion: Promotion): void {
  const section = withoutImports(workspace, headed(promotion, '##'), path);
  const body = withoutImports(workspace, promotion.body, path);
  const isSaid = (text: string): boolean => `\n${plainText(text)}\n`.includes(`\n${body || section}\n`);
  changes.edit(path, (old) => {
    if (isSaid(old)) return old;
    const text = appendBlock(old, section);
    const heading = new MemoryDocument(text).lines.at(-linesOf(section).length);
    // A code block or a comment that is still open at the end would take the section in.
    if (heading?.kind !== 'heading') throw new Refusal(409, 'refused.openBlock', { path });
    return text;
  });
}
