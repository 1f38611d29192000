import { referencesOf } from '../document/parse';
import type { ProjectFacts, TextFile } from './rule';
import { isProseForClaude } from './scope';

/** Whether git tracks a file of the project. Undefined where git gave no answer. */
export async function isCommitted({ survey, disk, git }: ProjectFacts, path: string) {
  const root = survey.context?.repository?.root;
  if (!root) return false;
  const listed = await git(root, ['ls-files', '--', `:(literal)${disk.relative(root, path)}`]);
  return listed === undefined ? undefined : listed !== '';
}

/** Whether an instruction sends Claude to a file, which it names as `name`. */
export function isNamedByInstruction({ texts }: ProjectFacts, name: string | undefined): boolean {
  const namesIt = (file: TextFile): boolean =>
    referencesOf(file.content).some(({ target }) => target.replace(/^\.\//, '') === name);
  return texts.some((file) => file.layer !== 'auto' && isProseForClaude(file) && namesIt(file));
}
