import { type Unread, unreadIn } from '../audit/unread';
import { Refusal } from '../base/refusal';
import type { Catalogue } from '../workspace/catalogue';
import type { Plan } from './plan';

/** What these leave unread can be a note, or a link or an import that has to follow its file. */
const HIDE_POINTERS: readonly Unread['cause'][] = ['notes', 'too-large', 'tree', 'nesting'];

/** Refuses a plan that moves, removes or copies files, where a limit keeps it from knowing all that this concerns. */
export async function checkAllRead(catalogue: Catalogue, { project, operations }: Plan): Promise<void> {
  const { disk } = catalogue;
  const leaving = operations.flatMap(({ path, content }) => (content === null ? path : []));
  const copied = operations.flatMap(({ datesFrom }) => datesFrom ?? []);
  if (leaving.length + copied.length === 0) return;
  const holds = (folder: string, paths: readonly string[]): boolean =>
    [folder, disk.realPath(folder)].some((place) => paths.some((path) => disk.contains(place, path)));
  const isDeleted = (path: string): boolean =>
    leaving.includes(path) && !operations.some(({ movedFrom }) => movedFrom === path);
  const dependsOn = ({ path, cause, folder }: Unread): boolean => {
    if (!HIDE_POINTERS.includes(cause) || isDeleted(path)) return false;
    // Claude Code does not load an instruction file that is too large, so its links lead Claude nowhere.
    if (folder === undefined) return cause !== 'too-large' && leaving.length > 0;
    return holds(folder, leaving) || (cause === 'notes' && holds(folder, copied));
  };
  const sources = [...leaving, ...copied];
  for (const each of catalogue.projects()) {
    if (each.path !== project && !holds(each.memoryFolder, sources)) continue;
    const unread = unreadIn(await catalogue.survey(each)).find(dependsOn);
    if (unread)
      throw new Refusal(409, 'unread.refused', {
        path: unread.path,
        cause: unread.cause.replace('-', '_'),
        limit: unread.limit,
      });
  }
}
