import { readAgents, whyNoAgentsFiles } from './agents-md';
import { isLoaded, withReason } from './entry';
import { isPresent, readFolder, readFolderRules, readManaged, readUser } from './layer-files';
import { Reader } from './reader';
import { inScope } from './rule-scope';
import type { Setup } from './setup';
import { whySwitchedOff } from './startup';
import type { Entry } from './types';

/** A rule goes by its real path, any other file by the name that it was reached by. */
const sentName = ({ role, path, realPath }: Entry): string => (role === 'rule' ? realPath : path);

/** Files that were already sent at the start, under the same name, are not sent again. */
function withoutRepeats(entries: readonly Entry[], start: readonly Entry[]): Entry[] {
  const sent = new Map(start.filter(isLoaded).map((entry) => [sentName(entry), entry.path]));
  return entries.map((entry) => {
    const first = entry.lines && sent.get(sentName(entry));
    return first ? withReason(entry, { reason: 'duplicate', values: { first } }) : entry;
  });
}

function readNested(reader: Reader, folder: string, start: readonly Entry[]): Entry[] {
  const { setup } = reader;
  const skipReason = whySwitchedOff(setup);
  const own = readFolder(reader, folder, skipReason).filter(isPresent);
  const above = start.filter((entry) => setup.disk.ancestors(setup.cwd).some((each) => isOwnFile(setup, each, entry)));
  // AGENTS files have a pass of their own, in which approved imports from outside still count.
  const agents = readAgents(
    new Reader(setup),
    folder,
    [...start, ...own],
    skipReason ?? whyNoAgentsFiles(setup, [...above, ...own]),
  );
  return [...own, ...agents].map((entry) => ({ ...entry, nestedIn: folder }));
}

function isOwnFile({ disk }: Setup, folder: string, entry: Entry): boolean {
  return [folder, disk.path.join(folder, '.claude')].includes(disk.path.dirname(entry.path));
}

/** What each of `folders` would add when Claude reads a file below it. */
export function listNested(setup: Setup, folders: readonly string[], start: readonly Entry[]): Entry[] {
  return folders.flatMap((folder) =>
    withoutRepeats(readNested(new Reader(setup, true), folder, start), start).map((entry) =>
      isLoaded(entry)
        ? withReason(entry, { reason: 'nested', values: { folder: setup.disk.relative(setup.cwd, folder) } })
        : entry,
    ),
  );
}

/** The folders strictly between the working directory and a file, or undefined if reading it adds nothing. */
export function foldersAbove({ disk, cwd }: Setup, file: string): string[] | undefined {
  if (!disk.contains(cwd, file) || !disk.contains(cwd, disk.realPath(file))) return undefined;
  return disk.ancestors(disk.path.dirname(file)).slice(disk.ancestors(cwd).length);
}

/** What Claude gets when it reads `file`. */
export function readOnTouch(setup: Setup, file: string, start: readonly Entry[]): Entry[] {
  const { disk, cwd } = setup;
  const between = foldersAbove(setup, file);
  if (!between || whySwitchedOff(setup)) return [];
  const scopedOnly = (read: (reader: Reader) => Entry[]): Entry[] =>
    read(new Reader(setup, true)).filter((entry) => entry.scope);
  const reader = new Reader(setup, true);
  const candidates = [
    ...scopedOnly(readManaged),
    ...scopedOnly(readUser),
    ...between.flatMap((folder) => readNested(reader, folder, start)),
    ...disk.ancestors(cwd).flatMap((folder) => scopedOnly((each) => readFolderRules(each, folder))),
  ];
  const sent = new Set([disk.realPath(file)]);
  return withoutRepeats(candidates, start)
    .filter((entry) => entry.lines && (!entry.scope || inScope(disk, entry.scope, file)))
    .filter((entry) => !sent.has(entry.realPath) && sent.add(entry.realPath))
    .map((entry) => withReason(entry, { reason: 'touched', values: { file: disk.relative(cwd, file) } }));
}
