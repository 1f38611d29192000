import { isProseForClaude } from '../audit/scope';
import { type Content, isLarge } from '../base/content';
import { groupBy } from '../base/group-by';
import { baseNameOf } from '../base/slash-paths';
import { finishInSlices, inSlices } from '../base/slices';
import { endsInBlock } from '../document/edit/headings';
import { secretsOf } from '../document/masked';
import { splitType } from '../document/note-types';
import { fieldsOf, referencesOf } from '../document/parse';
import { ChangeSet } from '../edits/steps/change-set';
import { isSubIndex } from '../edits/steps/index-lines';
import { lockOf } from '../edits/steps/locks';
import type { Step } from '../edits/tidying/format';
import { importedPaths, stepOpener } from '../edits/tidying/open-steps';
import type { Message } from '../i18n/message';
import { type Ratings, ratingsOf } from '../inventory/items';
import { type Overview, overviewOf } from '../inventory/overview';
import { isSkill } from '../loader/skills';
import { job } from '../plans/job';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';
import { passageFinder } from './already-said';
import { unlessRefused } from './destinations';
import { subjectsAmong } from './subjects';
import { type FolderToTidy, type Idea, type Note, shownIn } from './suggestion';
import { pastFinder } from './to-archive';
import { asOneNote, conflictIn, subjectFinder } from './to-merge';
import { promoterFor } from './to-promote';
import { weightsOf } from './words';

export interface Suggestion extends Omit<Step, 'why'>, Pick<Idea, 'reason'> {
  proof: { path: string; line: number }[];
}

/** A note that is a list of links, or that an instruction file imports, has a job where it is. */
async function notesIn({ workspace, survey, folder: { index, topics, links } }: FolderToTidy): Promise<Note[]> {
  const imported = importedPaths(survey);
  const working = links.filter(({ to }) => to);
  const linksFrom = groupBy(working, ({ from }) => from);
  const entries = linksFrom.get(index.path) ?? [];
  const entryLines = new Map(entries.toReversed().map(({ to, line }) => [to, line]));
  const notes: Note[] = [];
  await inSlices(topics, (file) => {
    const { content, archived, path, realPath } = file;
    if (!content || archived || imported.has(realPath) || lockOf(workspace, file)) return;
    if ((linksFrom.get(path)?.length ?? 0) >= 3 && isSubIndex(content.text)) return;
    const { type = splitType(file.name).type } = fieldsOf(content);
    const isPreference = type === 'feedback' || type === 'user';
    const read = { ...file, content };
    notes.push({ file: read, words: weightsOf(read), isPreference, entryLine: entryLines.get(path) });
  });
  return notes;
}

/** The names of the Markdown files that a project's instructions and skills speak of. */
function namedByInstructions({ files }: Survey): Set<string> {
  const references = files.flatMap(({ layer, content }) => (layer === 'auto' || !content ? [] : referencesOf(content)));
  return new Set(references.map(({ target }) => baseNameOf(target)));
}

/** A secret would stand in the joined file and in the archive, and a block that is never closed would swallow what follows. */
const canBeJoined = (content: Content): boolean =>
  secretsOf(content).length === 0 && !(/```|~~~|<!--/.test(content.text) && endsInBlock(content.text));

async function ideasFor(target: FolderToTidy): Promise<Idea[]> {
  const { workspace, survey, folder } = target;
  const { disk } = workspace;
  const notes = await notesIn(target);
  const instructions = survey.files.filter((file) => file.layer !== 'auto' && !isSkill(file) && isProseForClaude(file));
  const passageFor = await passageFinder(instructions, notes);
  const whyPast = await pastFinder(target, notes);
  const named = namedByInstructions(survey);
  const ideas: Idea[] = [];
  const staying: Note[] = [];
  await inSlices(notes, (note) => {
    const said = passageFor(note);
    if (said) {
      const reason: Message = { id: 'tidy.why.said', values: { file: shownIn(disk, survey, said.file.path) } };
      ideas.push({ action: 'archive', notes: [note], reason, proof: [said] });
      return;
    }
    // Claude is sent to such a note by its name, often to write in it.
    if (named.has(disk.path.basename(note.file.path))) return;
    const grounds = whyPast(note);
    if (grounds) ideas.push({ action: 'archive', notes: [note], ...grounds });
    else if (canBeJoined(note.file.content)) staying.push(note);
  });

  // Keeps two steps from choosing one name for their new files.
  const names = new ChangeSet(workspace);
  // A subagent's notes are not promoted, since they would then reach everyone.
  const promoter = folder.index.agent ? undefined : promoterFor(survey, names);
  const groups = await finishInSlices(subjectsAmong(staying));
  const subjectOf = subjectFinder(groups.length > 0 ? staying : []);
  await inSlices(groups, (group) => {
    const subject = subjectOf(group);
    const conflict = conflictIn(group);
    ideas.push((!conflict && promoter?.asRule(group, subject)) || { ...asOneNote(group, subject, names), ...conflict });
  });
  const grouped = new Set(groups.flat());
  return [...ideas, ...staying.flatMap((note) => (grouped.has(note) ? [] : (promoter?.alone(note) ?? [])))];
}

async function suggest(workspace: Workspace, project: Project, ratings: Ratings): Promise<Suggestion[]> {
  const survey = await workspace.survey(project);
  const open = stepOpener(workspace, survey);
  const suggestions: Suggestion[] = [];
  for (const folder of survey.folders) {
    await inSlices(await ideasFor({ workspace, survey, ratings, folder }), ({ notes, proof, ...rest }) => {
      const lines = proof.map(({ file, line }) => ({ path: file.path, line }));
      const step = { ...rest, notes: notes.map(({ file }) => file.path), proof: lines };
      if (unlessRefused(() => open(step))) suggestions.push(step);
    });
  }
  return suggestions;
}

const suggestJob = job('suggest', suggest);

/** Ordinary notes are read here in slices, three times sooner than on a thread that has yet to start. */
function suggestFor(workspace: Workspace, { survey: { project, files }, items }: Overview): Promise<Suggestion[]> {
  const isSlow = files.some(({ content, role }) => role !== 'index' && content && isLarge(content.text));
  const ratings = ratingsOf(items);
  return isSlow
    ? suggestJob(workspace, { project: project.path }, project, ratings)
    : suggest(workspace, project, ratings);
}

const suggested = new WeakMap<Overview, Promise<Suggestion[]>>();

/** The steps that would tidy a project's memory. No note is in two of them, so any of them can be applied together. */
export async function suggestionsFor(workspace: Workspace, project: Project): Promise<Suggestion[]> {
  const overview = await overviewOf(workspace, project);
  const suggestions = suggested.get(overview) ?? suggestFor(workspace, overview);
  suggested.set(overview, suggestions);
  suggestions.catch(() => suggested.delete(overview));
  return suggestions;
}
