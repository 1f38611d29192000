import { isSample } from '../base/file-roles';
import { EVERY_LANGUAGE } from '../document/lexicon/language';
import { fieldsOf } from '../document/parse';
import type { MemoryFile } from '../projects/survey';
import type { ProjectFacts } from './rule';

/** Whether a file speaks of this project alone, so that relative names in it can be checked against its tree. */
export function isAboutProject({ survey, disk, sharers }: ProjectFacts, file: MemoryFile): boolean {
  const { context, project } = survey;
  if (!context || file.layer === 'managed' || file.layer === 'user') return false;
  if (disk.contains(project.path, file.path)) return !disk.contains(context.configDir, file.path);
  const { scope } = context.settings.autoMemoryDirectory;
  const hasOwnFolder = disk.contains(context.configDir, project.memoryFolder) || ['project', 'local'].includes(scope);
  const isRoot = project.path === project.root;
  return file.layer === 'auto' && !file.agent && isRoot && hasOwnFolder && sharers.length === 0 && scope !== 'user';
}

/** Whether Claude gets a file's text, now or on demand, and takes it for a statement. An imported source file is none. */
export const isProseForClaude = (file: MemoryFile): boolean =>
  file.status !== 'skipped' && (file.path.endsWith('.md') || /\.(?:md|txt)$|^<|\/[^./]+$/i.test(file.path));

/**
 * Whether what a file says is checked against the repository. An `AGENTS.md` that a `CLAUDE.md` switches off is: other
 * tools load it, and Claude is often told to read it.
 */
export const makesClaims = (file: MemoryFile): boolean =>
  isProseForClaude(file) || file.reason === 'agents-shadowed' || file.reason === 'agents-same-text';

/** A template or an example, such as a skill brings along, has made-up dates and values. */
export const isMadeUp = ({ disk, survey }: Pick<ProjectFacts, 'survey' | 'disk'>, file: MemoryFile): boolean =>
  !/^(?:CLAUDE|AGENTS)\b/.test(disk.path.basename(file.path)) &&
  isSample(disk.relative(survey.project.path, file.path));

/** Whether a note is named as a log or a retrospective. What it recounts stays true of its time. */
export function recounts({ role, name = '', content }: MemoryFile): boolean {
  if (role !== 'topic' || !content) return false;
  const { name: title = '', type } = fieldsOf(content);
  // "How to write the changelog" is an instruction.
  if (type === 'feedback' || type === 'user') return false;
  return [name.replace(/\.md$/i, ''), title].some((each) =>
    EVERY_LANGUAGE.has('accountTitles', each.normalize('NFC').replace(/[_/-]/g, ' ')),
  );
}

/** A note that is named as a log or for a day recounts, and stays true of its time. */
export const isLog = (file: MemoryFile): boolean =>
  recounts(file) || (file.role === 'topic' && /20\d\d[-_]?[01]\d[-_]?[0-3]\d[^\\/]*$/.test(file.path));
