import type { Machine } from '../loader/machine';
import type { Disk } from '../system/disk/disk';

const SYSTEM_FOLDERS = [
  '/etc/systemd/system',
  '/etc/systemd/user',
  '/usr/lib/systemd/system',
  '/usr/lib/systemd/user',
  '/lib/systemd/system',
];

/** A unit without one of these is static: other units start it, and it is neither enabled nor disabled. */
const CAN_BE_ENABLED = /^[ \t]*(?:WantedBy|RequiredBy|UpheldBy|Alias)[ \t]*=[ \t]*\S/m;
const ALIASES = /^[ \t]*Alias[ \t]*=(.*)$/gm;

/** What the links on this machine say of a unit. Undefined if it is not here, or is of a kind that is never enabled. */
export function unitState(disk: Disk, machine: Machine, unit: string): 'enabled' | 'disabled' | undefined {
  const { join, basename } = disk.path;
  const own = [
    join(machine.env.XDG_CONFIG_HOME || join(machine.home, '.config'), 'systemd', 'user'),
    join(machine.home, '.local/share/systemd/user'),
  ];
  const fileIn = (folders: readonly string[], name: string): string | undefined =>
    folders
      .flatMap((folder) => [name, name.replace(/@[^.]+/, '@')].map((each) => join(folder, each)))
      .find((file) => disk.exists(file));
  const folders = fileIn(own, unit) ? own : SYSTEM_FOLDERS;
  const file = fileIn(folders, unit);
  if (!file) return undefined;
  const realFile = disk.realPath(file);
  if (realFile === '/dev/null') return 'disabled';

  // An alias is a link to a unit of another name, and has that unit's state.
  const names = [unit, basename(realFile).replace('@.', /@[^.]*\./.exec(unit)?.[0] ?? '@.')];
  const wantsIn = (folder: string): string[] =>
    disk.list(folder).filter((each) => /\.(?:wants|requires|upholds)$/.test(each));
  const isWanted = (name: string): boolean =>
    folders.some((folder) => wantsIn(folder).some((each) => disk.list(join(folder, each)).includes(name)));
  const text = disk.text(realFile) ?? '';
  const aliases = [...text.matchAll(ALIASES)].flatMap(([, list = '']) => list.match(/[^\s/]+/g) ?? []);
  const isLinked = (alias: string): boolean => disk.realPath(fileIn(folders, alias) ?? '/') === realFile;
  if (names.some(isWanted) || aliases.some(isLinked)) return 'enabled';
  // People call a service enabled when its timer or socket is.
  const starters = names.flatMap((name) =>
    ['.timer', '.socket', '.path'].map((kind) => name.replace(/\.service$/, kind)),
  );
  return starters.some(isWanted) || !CAN_BE_ENABLED.test(text) ? undefined : 'disabled';
}
