import { gistOf } from '../analysis/gist';
import { locationAt } from '../audit/quote';
import { isProseForClaude } from '../audit/scope';
import type { Location } from '../audit/types';
import { groupBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { finishInSlices, inSlices } from '../base/slices';
import { fieldsOf, firstLineOf } from '../document/parse';
import { ChangeSet } from '../edits/steps/change-set';
import { isSubIndex } from '../edits/steps/index-lines';
import { instructionPath } from '../edits/steps/instruction-files';
import { lockOf } from '../edits/steps/locks';
import { nameFrom } from '../edits/steps/names';
import type { Step } from '../edits/tidying/format';
import { importedPaths, stepOpener } from '../edits/tidying/open-steps';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import { type Overview, overviewOf } from '../inventory/overview';
import { isSkill } from '../loader/skills';
import type { Project } from '../projects/discover';
import type { MemoryFolder } from '../projects/memory-folder';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';
import { passageFinder } from './already-said';
import { unlessRefused } from './places';
import { subjectsAmong } from './subjects';
import type { Idea, Note } from './suggestion';
import { whyPast } from './to-archive';
import { largestOf, sayTheSame, sharedName, subjectOf } from './to-join';
import { isOneOrder, mayPromote, scopeOf } from './to-promote';

export interface Suggestion extends Omit<Step, 'why'> {
  /** The same for as long as the step's action and notes are, and those notes' texts. */
  id: string;
  reason: Message;
  /** The lines that show the reason to be true. */
  proof: Location[];
}

/** A note that is a list of links, or that an instruction file imports, has a job where it is. */
async function notesIn(workspace: Workspace, survey: Survey, { topics, links }: MemoryFolder): Promise<Note[]> {
  const [imported, linksFrom] = [
    importedPaths(survey),
    groupBy(
      links.filter(({ to }) => to),
      ({ from }) => from,
    ),
  ];
  const notes: Note[] = [];
  await inSlices(topics, (file) => {
    const { content, archived, path, realPath } = file;
    if (!content || archived || imported.has(realPath) || lockOf(workspace, file)) return;
    if ((linksFrom.get(path)?.length ?? 0) >= 3 && isSubIndex(content.text)) return;
    const { type = /^(feedback|user)[_-]/.exec(file.name)?.[1] } = fieldsOf(content);
    const isPreference = type === 'feedback' || type === 'user';
    notes.push({ file: { ...file, content }, gist: gistOf(content), isPreference });
  });
  return notes;
}

async function ideasFor(workspace: Workspace, { survey, items }: Overview, folder: MemoryFolder): Promise<Idea[]> {
  const { disk } = workspace;
  const { context, project, tree } = survey;
  const ideas: Idea[] = [];
  const notes = await notesIn(workspace, survey, folder);
  const rows = new Map(items.map((item) => [item.file.path, item]));
  const instructions = survey.files.filter((file) => file.layer !== 'auto' && !isSkill(file) && isProseForClaude(file));
  const passageFor = passageFinder(instructions, notes);
  const shown = (path: string): string =>
    disk.contains(project.path, path) ? disk.relative(project.path, path) : path;
  const staying: Note[] = [];
  await inSlices(notes, (note) => {
    const said = passageFor(note);
    const reason: Message = { id: 'tidy.why.said', values: { file: shown(said?.file.path ?? project.path) } };
    const grounds = said ? { reason, proof: [said] } : whyPast(note, rows.get(note.file.path));
    if (grounds) ideas.push({ action: 'archive', notes: [note], ...grounds });
    else if (!note.gist.isOpenEnded) staying.push(note);
  });

  // Only this project's own auto memory is promoted: a subagent's would reach everyone.
  const canPromote = context && !folder.index.agent;
  const names = new ChangeSet(disk);
  const reserved = (path: string): string => {
    const free = names.freePath(path);
    names.write(free, '');
    return free;
  };
  const inDotClaude = (...parts: string[]): string => disk.path.join(project.path, '.claude', ...parts);
  const groups = await finishInSlices(subjectsAmong(staying));
  await inSlices(groups, (group) => {
    const [words, largest, count] = [sharedName(group), largestOf(group).file, group.length];
    const scope = canPromote && scopeOf(group, tree);
    if (scope) {
      const { folders, proof } = scope;
      const to = reserved(inDotClaude('rules', `${nameFrom(words.join(' ') || titleFrom(largest.name))}.md`));
      const reason: Message = { id: 'tidy.why.rule', values: { count, folders: folders.join(', ') } };
      return ideas.push({
        action: 'promote',
        notes: group,
        to,
        paths: folders.map((each) => `${each}/**`),
        reason,
        proof,
      });
    }
    const isSame = sayTheSame(group);
    // The new name is spelled as the old ones are, with their type before it.
    const [, type = '', mark = largest.name.includes('_') ? '_' : '-'] =
      /^(?:((?:user|feedback|project|reference)([_-])))?/.exec(disk.path.basename(largest.name)) ?? [];
    const named = disk.path.join(largest.path, '..', `${type}${words.join(mark)}.md`);
    const isOwn = group.some(({ file }) => file.path === named);
    const to = isOwn ? named : isSame || words.length === 0 || names.isTaken(named) ? largest.path : reserved(named);
    const reason: Message = {
      id: isSame ? 'tidy.why.same' : 'tidy.why.subject',
      values: { count, words: subjectOf(group) },
    };
    const proof = group.map(({ file, gist }) => ({ file, line: gist.points[0]?.line ?? firstLineOf(file.content) }));
    return ideas.push({ action: 'merge', notes: group, to, reason, proof });
  });
  if (!canPromote) return ideas;

  const grouped = new Set(groups.flat());
  // A new CLAUDE.md would keep Claude Code from reading an AGENTS.md, so a line goes only into one that loads.
  const own = unlessRefused(() => instructionPath(workspace, context, 'project'));
  const claudeFile = context.startup.some(({ path }) => path === own) ? own : undefined;
  for (const note of staying.filter((each) => !grouped.has(each) && mayPromote(each))) {
    const { file, gist } = note;
    const skill = inDotClaude('skills', nameFrom(titleFrom(file.name)));
    if (gist.procedure && !names.isTaken(skill)) {
      const { line, steps: count } = gist.procedure;
      const reason: Message = { id: 'tidy.why.skill', values: { count } };
      ideas.push({
        action: 'promote',
        notes: [note],
        to: disk.path.join(reserved(skill), 'SKILL.md'),
        reason,
        proof: [{ file, line }],
      });
    } else if (gist.order && claudeFile && isOneOrder(note)) {
      const reason: Message = { id: 'tidy.why.line', values: { file: shown(claudeFile) } };
      ideas.push({
        action: 'promote',
        notes: [note],
        to: claudeFile,
        form: 'line',
        reason,
        proof: [{ file, line: gist.order }],
      });
    }
  }
  return ideas;
}

async function suggest(workspace: Workspace, overview: Overview): Promise<Suggestion[]> {
  const { survey } = overview;
  const open = stepOpener(workspace, survey);
  const suggestions: Suggestion[] = [];
  for (const folder of survey.folders) {
    await inSlices(await ideasFor(workspace, overview, folder), ({ notes, reason, proof, ...rest }) => {
      const step = { ...rest, notes: notes.map(({ file }) => file.path) };
      if (!unlessRefused(() => open(step))) return;
      const id = hashOf(JSON.stringify([step.action, step.notes, notes.map(({ file }) => file.content.hash)]));
      const quoted = proof.map(({ file, line }) => locationAt(file, line, '', workspace.secrets.get()));
      suggestions.push({ id: id.slice(0, 16), ...step, reason, proof: quoted });
    });
  }
  return suggestions;
}

const suggested = new WeakMap<Overview, Promise<Suggestion[]>>();

/** The steps that would tidy a project's memory. No note is in two of them, so any of them can be applied together. */
export async function suggestionsFor(workspace: Workspace, project: Project): Promise<Suggestion[]> {
  const overview = await overviewOf(workspace, project);
  const suggestions = suggested.get(overview) ?? suggest(workspace, overview);
  suggested.set(overview, suggestions);
  return suggestions;
}
