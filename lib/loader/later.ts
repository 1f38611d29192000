import { readAgents, whyNoAgentsFiles } from './agents-md';
import { isLoaded, withReason } from './entry';
import { isPresent, readFolder, readFolderRules, readManaged, readUser } from './layer-files';
import { Reader } from './reader';
import { inScope } from './rule-scope';
import { type Setup, whyNothingLater, whySwitchedOff } from './setup';
import type { Entry } from './types';

/** Claude Code remembers a rule by its real path, and any other file by the name under which it found it. */
const sentName = ({ role, path, realPath }: Entry): string => (role === 'rule' ? realPath : path);

/** Files that were already sent at the start, under the same name, are not sent again. */
function withoutRepeats(entries: readonly Entry[], start: readonly Entry[]): Entry[] {
  const sent = new Map(start.filter(isLoaded).map((entry) => [sentName(entry), entry.path]));
  return entries.map((entry) => {
    const first = entry.lines && sent.get(sentName(entry));
    return first ? withReason(entry, { reason: 'duplicate', values: { first } }) : entry;
  });
}

/** A subfolder's files. Claude Code reads its AGENTS files in a pass of their own, and only after a Read. */
function readNested(reader: Reader, folder: string, start: readonly Entry[]): { own: Entry[]; agents: Entry[] } {
  const { setup } = reader;
  const { disk, cwd } = setup;
  const skipReason = whySwitchedOff(setup) ?? whyNothingLater(setup);
  const inFolder = (entry: Entry): Entry => ({ ...entry, nestedIn: folder });
  const own = readFolder(reader, folder, skipReason).filter(isPresent).map(inFolder);
  const places = disk.ancestors(cwd).flatMap((each) => [each, disk.path.join(each, '.claude')]);
  const above = start.filter(({ path }) => places.includes(disk.path.dirname(path)));
  const noAgents = skipReason ?? whyNoAgentsFiles(setup, [...above, ...own]);
  // The new reader is not a late one, because approved imports from outside still count in this pass.
  const agents = readAgents(new Reader(setup), folder, [...start, ...own], noAgents);
  return { own, agents: agents.map(inFolder) };
}

/** What each of `folders` would add when Claude reads or writes a file below it. */
export function listNested(setup: Setup, folders: readonly string[], start: readonly Entry[]): Entry[] {
  return folders.flatMap((folder) => {
    const { own, agents } = readNested(new Reader(setup, true), folder, start);
    const waiting = (entries: Entry[], after: 'read' | 'any'): Entry[] => {
      const values = { folder: setup.disk.relative(setup.cwd, folder), after };
      return withoutRepeats(entries, start).map((entry) =>
        isLoaded(entry) ? withReason(entry, { reason: 'nested', values }) : entry,
      );
    };
    return [...waiting(own, 'any'), ...waiting(agents, 'read')];
  });
}

/** The folders strictly between the working directory and a file, or undefined if reading it adds nothing. */
export function foldersAbove({ disk, cwd }: Setup, file: string): string[] | undefined {
  if (!disk.contains(cwd, file) || !disk.contains(cwd, disk.realPath(file))) return undefined;
  return disk.ancestors(disk.path.dirname(file)).slice(disk.ancestors(cwd).length);
}

/** What Claude gets when it reads `file`. If a deny rule refuses the read, that is nothing. */
export function readOnTouch(setup: Setup, file: string, start: readonly Entry[]): Entry[] {
  const { disk, cwd } = setup;
  const between = foldersAbove(setup, file);
  if (!between || whySwitchedOff(setup) || setup.permissions.denied(file)) return [];
  const scopedOnly = (read: (reader: Reader) => Entry[]): Entry[] =>
    read(new Reader(setup, true)).filter((entry) => entry.scope);
  const reader = new Reader(setup, true);
  const nested = between.map((folder) => readNested(reader, folder, start));
  const sentOnce = (entries: Entry[], earlier: Entry[]): Entry[] => {
    const sent = new Set([disk.realPath(file), ...earlier.map(({ realPath }) => realPath)]);
    return withoutRepeats(entries, start)
      .filter((entry) => entry.lines && (!entry.scope || inScope(disk, entry.scope, file)))
      .filter((entry) => !sent.has(entry.realPath) && sent.add(entry.realPath));
  };
  const candidates = [
    ...scopedOnly(readManaged),
    ...scopedOnly(readUser),
    ...nested.flatMap(({ own }) => own),
    ...disk.ancestors(cwd).flatMap((folder) => scopedOnly((each) => readFolderRules(each, folder))),
  ];
  const files = sentOnce(candidates, []);
  // The AGENTS pass does not know which rules were just sent, so a rule that it imports arrives twice.
  const agents = sentOnce(
    nested.flatMap((each) => each.agents),
    files.filter(({ layer }) => layer === 'project' || layer === 'local'),
  );
  const values = { file: disk.relative(cwd, file) };
  return [...files, ...agents].map((entry) => withReason(entry, { reason: 'touched', values }));
}
