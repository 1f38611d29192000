import { groupBy } from '../base/group-by';
import { perList } from '../base/per-list';
import { baseNameOf, parentOf } from '../base/slash-paths';
import { mentionsOf } from '../document/claims/mentions';
import { bodyStartOf, fieldsOf } from '../document/parse';
import { instructionPath } from '../edits/steps/instruction-files';
import { nameFrom } from '../edits/steps/names';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import type { SourceTree } from '../projects/source-tree';
import type { Survey } from '../projects/survey';
import type { Environment } from '../store/environment';
import { unlessRefused } from './destinations';
import { type Idea, type NewNames, type Note, shownIn } from './suggestion';
import { largestOf } from './to-merge';

const MAX_FOLDERS = 3;
/** A longer note has more to it than one line can say. */
const MAX_ORDER_LENGTH = 600;

const stemOf = (path: string): string => baseNameOf(path).replace(/\.\w+$/, '');

/** Source files by their names. A class or a component is mostly called as its file is. */
const filesByStem = perList((files: readonly string[]) =>
  groupBy(
    files.filter((file) => file.includes('/') && !/^\.|\.md$/i.test(file)),
    stemOf,
  ),
);

/** What is said of the user is not for a file that the team reads. */
const mayPromote = ({ file }: Note): boolean => fieldsOf(file.content).type !== 'user';

const isFeedback = ({ file }: Note): boolean => fieldsOf(file.content).type === 'feedback';

/** The folders that a note's paths and names lie in, each with a line that names it. A name in several places tells nothing. */
function foldersNamedBy({ file }: Note, tree: SourceTree) {
  return mentionsOf(file.content).flatMap(({ written, line }) => {
    const named = (filesByStem(tree.files).get(stemOf(written)) ?? []).filter(
      (path) => !/[./]/.test(written) || `/${path}`.endsWith(`/${written}`),
    );
    const [folder, other] = new Set(named.map(parentOf));
    return folder && !other ? { folder, file, line } : [];
  });
}

/** The folders that a group of preferences is about, if each of them names something there, and nothing elsewhere. */
function scopeOf(notes: readonly Note[], tree: SourceTree): { folders: string[]; proof: Idea['proof'] } | undefined {
  if (!notes.every(isFeedback)) return undefined;
  const named = notes.map((note) => foldersNamedBy(note, tree));
  const all = [...new Set(named.flat().map(({ folder }) => folder))].sort();
  const folders = all.filter((folder) => !all.some((other) => folder.startsWith(`${other}/`)));
  const proof = named.flatMap(([first]) => first ?? []);
  // A pattern cannot hold such a name as it is.
  const isPlain = folders.every((folder) => !/[*?[\]{},!#\\]/.test(folder));
  return proof.length === notes.length && folders.length <= MAX_FOLDERS && isPlain ? { folders, proof } : undefined;
}

/** Whether a note is one order with its reason, and no more. */
function isOneOrder(note: Note): boolean {
  const { text } = note.file.content;
  const body = text.slice(bodyStartOf(note.file.content));
  return isFeedback(note) && body.length <= MAX_ORDER_LENGTH && !/^\s*(?:[-*|#]\s|\d+\. |```)|[:：]\s*$/m.test(body);
}

/** The promotions that a project's notes call for. A stranded folder has no place to promote to. */
export function promoterFor(environment: Environment, survey: Survey, names: NewNames) {
  const { disk } = environment;
  const { context, project, tree } = survey;
  if (!context) return undefined;
  const inDotClaude = (...parts: string[]): string => disk.path.join(project.path, '.claude', ...parts);
  // A new CLAUDE.md would keep Claude Code from reading an AGENTS.md, so a line goes only into one that loads.
  const own = unlessRefused(() => instructionPath(environment, context, 'project'));
  const claudeFile = context.startup.find(({ path }) => path === own)?.path;

  const asRule = (notes: Note[], words: readonly string[]): Idea | undefined => {
    const { folders, proof = [] } = scopeOf(notes, tree) ?? {};
    if (!folders) return undefined;
    const name = nameFrom(words.join(' ') || titleFrom(largestOf(notes).file.name));
    const reason: Message = { id: 'tidy.why.rule', values: { count: notes.length, folders: folders.join(', ') } };
    const [to, paths] = [names.take(inDotClaude('rules', `${name}.md`)), folders.map((each) => `${each}/**`)];
    return { action: 'promote', notes, to, paths, reason, proof };
  };

  const alone = (note: Note): Idea | undefined => {
    const { file, gist } = note;
    const { procedure, order } = gist;
    if (!(procedure || order) || !mayPromote(note)) return undefined;
    if (procedure) {
      // A skill's name takes only Latin letters.
      const name = nameFrom(
        titleFrom(file.name)
          .normalize('NFD')
          .replace(/[^ -~]/g, ''),
        'procedure',
      );
      const to = disk.path.join(names.take(inDotClaude('skills', name)), 'SKILL.md');
      const reason: Message = { id: 'tidy.why.skill', values: { count: procedure.steps } };
      return { action: 'promote', notes: [note], to, reason, proof: [{ file, line: procedure.line }] };
    }
    if (!order || !claudeFile || !isOneOrder(note)) return undefined;
    const reason: Message = { id: 'tidy.why.line', values: { file: shownIn(disk, survey, claudeFile) } };
    return { action: 'promote', notes: [note], to: claudeFile, form: 'line', reason, proof: [{ file, line: order }] };
  };

  return { asRule, alone };
}
