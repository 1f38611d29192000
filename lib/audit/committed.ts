import { referencesOf } from '../document/parse';
import type { MemoryFolder } from '../projects/memory-folder';
import { unreadFolders } from '../projects/repository-memory';
import type { ProjectFacts, TextFile } from './rule';
import { isProseForClaude } from './scope';

/** Whether git tracks a file of the project. Undefined where git gave no answer. */
export async function isCommitted({ survey, disk, git }: Pick<ProjectFacts, 'survey' | 'disk' | 'git'>, path: string) {
  const root = survey.context?.repository?.root;
  if (!root) return false;
  const listed = await git(root, ['ls-files', '--', `:(literal)${disk.relative(root, path)}`]);
  return listed === undefined ? undefined : listed !== '';
}

/** The memory folders that a project commits, and that Claude Code does not load. */
export async function committedFolders(
  facts: Pick<ProjectFacts, 'survey' | 'disk' | 'git' | 'machine'>,
): Promise<MemoryFolder[]> {
  const folders = unreadFolders(facts.disk, facts.machine.home, facts.survey);
  const answers = await Promise.all(folders.map(({ index }) => isCommitted(facts, index.path)));
  return folders.filter((_, at) => answers[at]);
}

/** Whether an instruction sends Claude to a file, which it names as `name`. */
export function isNamedByInstruction({ texts }: Pick<ProjectFacts, 'texts'>, name: string | undefined): boolean {
  const namesIt = (file: TextFile): boolean =>
    referencesOf(file.content).some(({ target }) => target.replace(/^\.\//, '') === name);
  return texts.some((file) => file.layer !== 'auto' && isProseForClaude(file) && namesIt(file));
}
