import type { Disk } from '../system/disk/disk';
import { readAgents, whyNoAgentsFiles } from './agents-md';
import { isLoaded } from './entry';
import { isPresent, readFolder, readManaged, readUser } from './layer-files';
import { Reader } from './reader';
import { because, type Setup, whySwitchedOff } from './setup';
import type { Entry, Explanation } from './types';

/** Whether a file belongs to a subfolder of `folder`. A linked rule counts as lying where it really does. */
function liesBelow(disk: Disk, folder: string, { path, realPath, role }: Entry): boolean {
  const [first, second] = disk.relative(folder, role === 'rule' ? realPath : path).split('/');
  return second !== undefined && first !== '.claude' && first !== '..';
}

/** The instruction files that Claude Code looks at when it starts, in its order. */
export function readStartup(setup: Setup): Entry[] {
  const { disk, cwd, launch, settings } = setup;
  const reader = new Reader(setup);
  const off = whySwitchedOff(setup);
  const mode = settings.instructionFiles;
  const isManagedOnly = mode.value === 'managed-only' && settings.agentsMdEnabled.value;
  const skipReason = off ?? (isManagedOnly ? because('managed-only', mode) : undefined);

  const global = [...readManaged(reader, off), ...readUser(reader, skipReason)];
  const folders = disk.ancestors(cwd).map((folder) => ({
    folder,
    entries: readFolder(reader, folder, skipReason).filter((entry) => folder === cwd || isPresent(entry)),
  }));
  const addDirs = (launch.addDirs ?? []).filter((folder) => !disk.ancestors(cwd).includes(disk.realPath(folder)));
  const whyNotAdded: Explanation | undefined =
    skipReason ?? (settings.addedFoldersLoad.value ? undefined : { reason: 'added-folder-off' });
  const added = addDirs.flatMap((folder) => [
    ...readFolder(reader, folder, whyNotAdded).filter(isPresent),
    ...readAgents(reader, folder, [], { reason: 'agents-added-folder' }),
  ]);

  const own = folders.flatMap(({ entries }) => entries);
  const noAgents = skipReason ?? whyNoAgentsFiles(setup, own);
  const entries = [...own, ...added];
  for (const { folder } of folders) {
    const agents = readAgents(reader, folder, [...own, ...added], noAgents);
    // A folder's AGENTS files go before the first file that loads from a deeper folder, or last if there is none.
    const deeper = entries.findIndex((entry) => isLoaded(entry) && !entry.importer && liesBelow(disk, folder, entry));
    entries.splice(deeper < 0 ? entries.length : deeper, 0, ...agents);
  }
  return [...global, ...entries];
}
