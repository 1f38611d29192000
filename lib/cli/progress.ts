import type { Project } from '../projects/discover';
import { t } from './options';

/** Runs `work` on each project, counting on standard error if that is a terminal. */
export async function withProgress<T>(
  projects: readonly Project[],
  work: (project: Project) => Promise<T>,
): Promise<T[]> {
  const show = (text: string): unknown =>
    process.stderr.isTTY && projects.length > 1 && process.stderr.write(`\r\x1b[K${text}`);
  const results: T[] = [];
  for (const project of projects) {
    show(t('ui.scanning', { done: results.length, total: projects.length }));
    results.push(await work(project));
  }
  show('');
  return results;
}
