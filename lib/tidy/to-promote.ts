import { groupBy } from '../base/group-by';
import { perList } from '../base/per-list';
import { parentOf, stemOf } from '../base/slash-paths';
import { mentionsOf } from '../document/claims/mentions';
import { isStandingOrder } from '../document/index-file/signs';
import { EVERY_LANGUAGE } from '../document/lexicon/language';
import { documentOf } from '../document/model';
import { bodyStartOf, fieldsOf } from '../document/parse';
import type { ChangeSet } from '../edits/steps/change-set';
import { instructionPath } from '../edits/steps/instruction-files';
import { nameFrom } from '../edits/steps/names';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import { filesOf, type SourceTree } from '../projects/source-tree';
import type { Survey } from '../projects/survey';
import { unlessRefused } from './destinations';
import { gistOf, type Told } from './gist';
import { type Idea, type Note, shownIn } from './suggestion';
import { largestOf, type Subject } from './to-merge';

const MAX_FOLDERS = 3;
/** A longer note has more to it than one line can say. */
const MAX_ORDER_LENGTH = 600;
const MIN_STEPS = 4;
const STEP = /^(?:#+ |\*\*)?(\d+)[.)] /m;

/** Such files are run or copied, and not worked on, so a rule for their folder would not load when it is needed. */
const isTool = (file: string): boolean => /(?:^|\/)(?:scripts|bin|tools|examples)\//.test(file);

/** Source files by their names. A class or a component is mostly called as its file is. */
const filesByStem = perList((files: readonly string[]) =>
  groupBy(
    files.filter((file) => file.includes('/') && !/^\.|\.md$/i.test(file) && !isTool(file)),
    stemOf,
  ),
);

/** What is said of the user is not for a file that the team reads. */
const mayPromote = ({ file }: Note): boolean => fieldsOf(file.content).type !== 'user';

const isFeedback = ({ file }: Note): boolean => fieldsOf(file.content).type === 'feedback';

/** The folders that a note's paths and names lie in, each with a line that names it. A name in several places tells nothing. */
function foldersNamedBy({ file }: Note, tree: SourceTree) {
  return mentionsOf(file.content).flatMap(({ written, line }) => {
    const named = (filesByStem(filesOf(tree)).get(stemOf(written)) ?? []).filter(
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

/** The line of a note's order, if the note is one order with its reason, and no more. */
function orderIn(note: Note): number | undefined {
  const { content } = note.file;
  if (!isFeedback(note)) return undefined;
  const body = content.text.slice(bodyStartOf(content));
  if (body.length > MAX_ORDER_LENGTH || /^\s*(?:[-*|#]\s|\d+\. |```)|[:：]\s*$/m.test(body)) return undefined;
  const { lead } = gistOf(content);
  return lead && isStandingOrder(lead.text) ? lead.line : undefined;
}

/** The first list of numbered steps in a note that calls itself a procedure, if they mostly give commands and make up much of it. */
function procedureIn({ file: { content } }: Note): { line: number; steps: number } | undefined {
  const isCalledSo = ({ text }: Told): boolean => EVERY_LANGUAGE.has('procedure', text.replaceAll('_', ' '));
  if (!content.text.includes('`') || !STEP.test(content.text) || !gistOf(content).subject.some(isCalledSo))
    return undefined;
  const body = documentOf(content).lines.filter(({ kind }) => kind !== 'frontmatter' && kind !== 'blank');
  const steps: { at: number; line: number; hasCode: boolean }[] = [];
  for (const [at, { kind, text, number }] of body.entries()) {
    const count = kind === 'code' ? undefined : STEP.exec(text)?.[1];
    if (count && Number(count) !== steps.length + 1 && steps.length > 0) break;
    if (count) steps.push({ at, line: number, hasCode: false });
    const last = steps.at(-1);
    if (last && text.includes('`')) last.hasCode = true;
  }
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || steps.length < MIN_STEPS || (last.at - first.at + 1) * 3 < body.length) return undefined;
  return steps.filter(({ hasCode }) => hasCode).length * 2 >= steps.length
    ? { line: first.line, steps: steps.length }
    : undefined;
}

/** The promotions that a project's notes call for. A stranded folder has no place to promote to. */
export function promoterFor(survey: Survey, names: ChangeSet) {
  const { catalogue, disk } = names;
  const { context, project, tree } = survey;
  if (!context) return undefined;
  const inDotClaude = (...parts: string[]): string => disk.path.join(project.path, '.claude', ...parts);
  // A new CLAUDE.md would keep Claude Code from reading an AGENTS.md, so a line goes only into one that loads.
  const own = unlessRefused(() => instructionPath(catalogue, context, 'project'));
  const claudeFile = context.startup.find(({ path }) => path === own)?.path;

  const asRule = (notes: Note[], { words, isName }: Subject): Idea | undefined => {
    const { folders, proof = [] } = scopeOf(notes, tree) ?? {};
    if (!folders) return undefined;
    const name = nameFrom(isName ? words.join(' ') : titleFrom(largestOf(notes).file.name));
    const reason: Message = { id: 'tidy.why.rule', values: { count: notes.length, folders: folders.join(', ') } };
    const [to, paths] = [names.reserve(inDotClaude('rules', `${name}.md`)), folders.map((each) => `${each}/**`)];
    return { action: 'promote', notes, to, paths, reason, proof };
  };

  const alone = (note: Note): Idea | undefined => {
    const { file } = note;
    const procedure = mayPromote(note) && procedureIn(note);
    if (procedure) {
      // A skill's name takes only Latin letters.
      const decomposed = titleFrom(file.name).normalize('NFD');
      const name = nameFrom(decomposed.replace(/[^ -~]/g, ''), 'procedure');
      const to = disk.path.join(names.reserve(inDotClaude('skills', name)), 'SKILL.md');
      const reason: Message = { id: 'tidy.why.skill', values: { count: procedure.steps } };
      return { action: 'promote', notes: [note], to, reason, proof: [{ file, line: procedure.line }] };
    }
    const order = claudeFile && orderIn(note);
    if (!order) return undefined;
    const reason: Message = { id: 'tidy.why.line', values: { file: shownIn(disk, survey, claudeFile) } };
    return { action: 'promote', notes: [note], to: claudeFile, form: 'line', reason, proof: [{ file, line: order }] };
  };

  return { asRule, alone };
}
