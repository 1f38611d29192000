import { agentsVeto, readAgents } from './agents-md';
import { isLoaded, withReason } from './entry';
import { isPresent, readFolder, readFolderRules, readManaged, readUser } from './layer-files';
import { Reader } from './reader';
import { inScope } from './rule-scope';
import type { Session } from './session';
import { switchedOffVeto } from './startup';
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
  const { session } = reader;
  const veto = switchedOffVeto(session);
  const own = readFolder(reader, folder, veto).filter(isPresent);
  const above = start.filter((entry) =>
    session.disk.ancestors(session.cwd).some((each) => isOwnFile(session, each, entry)),
  );
  // AGENTS files have a pass of their own, in which approved imports from outside still count.
  const agents = readAgents(
    new Reader(session),
    folder,
    [...start, ...own],
    veto ?? agentsVeto(session, [...above, ...own]),
  );
  return [...own, ...agents].map((entry) => ({ ...entry, nestedIn: folder }));
}

function isOwnFile({ disk }: Session, folder: string, entry: Entry): boolean {
  return [folder, disk.path.join(folder, '.claude')].includes(disk.path.dirname(entry.path));
}

/** What each of `folders` would add when Claude reads a file below it. */
export function listNested(session: Session, folders: readonly string[], start: readonly Entry[]): Entry[] {
  return folders.flatMap((folder) =>
    withoutRepeats(readNested(new Reader(session, true), folder, start), start).map((entry) =>
      isLoaded(entry)
        ? withReason(entry, { reason: 'nested', values: { folder: session.disk.relative(session.cwd, folder) } })
        : entry,
    ),
  );
}

/** The folders strictly between the working directory and a file, or undefined if reading it adds nothing. */
export function foldersAbove({ disk, cwd }: Session, file: string): string[] | undefined {
  if (!disk.contains(cwd, file) || !disk.contains(cwd, disk.realPath(file))) return undefined;
  return disk.ancestors(disk.path.dirname(file)).slice(disk.ancestors(cwd).length);
}

/** What Claude gets when it reads `file`. */
export function readOnTouch(session: Session, file: string, start: readonly Entry[]): Entry[] {
  const { disk, cwd } = session;
  const between = foldersAbove(session, file);
  if (!between || switchedOffVeto(session)) return [];
  const scopedOnly = (read: (reader: Reader) => Entry[]): Entry[] =>
    read(new Reader(session, true)).filter((entry) => entry.scope);
  const reader = new Reader(session, true);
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
