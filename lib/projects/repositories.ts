import { groupBy } from '../base/group-by';
import type { Project } from './project';

/** One project for each repository, the main checkout if it is known. Worktrees and subfolders share its memory. */
export function onePerRepository(projects: readonly Project[]): Project[] {
  const live = projects.filter(({ stranded }) => !stranded);
  return [...groupBy(live, ({ root }) => root).values()].map(
    (some) => some.find(({ path, root }) => path === root) ?? some[0],
  );
}
