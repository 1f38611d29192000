import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by';
import { refusalOnly } from '../base/refusal';
import { defaultMemoryFolder } from '../loader/auto-memory';
import { setupAt } from '../projects/discover';
import type { Project } from '../projects/project';
import { onePerRepository } from '../projects/repositories';
import { CHOSEN_FOLDERS } from '../store/chosen-folders';
import type { Catalogue } from './catalogue';

/** Notes the memory folders that settings name. Nothing else would lead to their notes once the setting has gone. */
export async function rememberChosenMemory(catalogue: Catalogue): Promise<void> {
  const { disk, machine, store } = catalogue;
  const { confirmed, memoryFolders: known } = store.read(CHOSEN_FOLDERS);
  const isChosen = ({ path, memoryFolder }: Project): boolean => {
    const setup = setupAt(disk, machine, path);
    if (memoryFolder === defaultMemoryFolder(setup)) return false;
    // A place that only a repository names stays closed until it is confirmed.
    const isByRepository = ['project', 'local'].includes(setup.settings.autoMemoryDirectory.scope);
    return !isByRepository || confirmed.includes(disk.realPath(memoryFolder));
  };
  const users = groupBy(onePerRepository(catalogue.projects()).filter(isChosen), ({ memoryFolder }) => memoryFolder);
  const news = [...users].flatMap(([folder, some]) => {
    const paths = [...new Set([...(known[folder] ?? []), ...some.map(({ path }) => path)])];
    return isDeepStrictEqual(known[folder], paths) ? [] : [[folder, paths] as const];
  });
  if (news.length === 0) return;
  const noting = store.change(CHOSEN_FOLDERS, (places) => ({
    ...places,
    memoryFolders: { ...places.memoryFolders, ...Object.fromEntries(news) },
  }));
  // An audit must still work where the data folder is read-only or the record is damaged.
  await noting.catch(refusalOnly);
}
