import { type StateClaim, statesOf } from '../../document/claims/states';
import { locationAt } from '../quote';
import type { Facts, Rule } from '../rule';
import { isProseForClaude } from '../scope';

interface Data {
  unit: string;
  claimed: 'enabled' | 'disabled';
  actual: 'enabled' | 'disabled';
}

const SYSTEM_FOLDERS = [
  '/etc/systemd/system',
  '/etc/systemd/user',
  '/usr/lib/systemd/system',
  '/usr/lib/systemd/user',
  '/lib/systemd/system',
];

/** What the links on this machine say of a unit. Undefined if it is not here, or is of a kind that is never enabled. */
function stateOf({ probe, machine }: Facts, unit: string): StateClaim['state'] | undefined {
  const { join } = probe.path;
  const own = [
    join(machine.env.XDG_CONFIG_HOME || join(machine.home, '.config'), 'systemd', 'user'),
    join(machine.home, '.local/share/systemd/user'),
  ];
  const has = (folder: string): boolean =>
    [unit, unit.replace(/@[^.]+/, '@')].some((name) => probe.isFile(join(folder, name)));
  const folders = own.some(has) ? own : SYSTEM_FOLDERS;
  const home = folders.find(has);
  if (!home) return undefined;
  const isWanted = (name: string): boolean =>
    folders.some((folder) =>
      probe
        .list(folder)
        .some((each) => /\.(?:wants|requires)$/.test(each) && probe.list(join(folder, each)).includes(name)),
    );
  if (isWanted(unit)) return 'enabled';
  // People call a service enabled when its timer or socket is.
  return ['.timer', '.socket', '.path'].some((kind) => isWanted(unit.replace(/\.service$/, kind)))
    ? undefined
    : 'disabled';
}

export const serviceState: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'edit'],

  find: (facts) =>
    facts.texts.flatMap((file) =>
      statesOf(file.content).flatMap(({ subject: unit, state: claimed, line }) => {
        const actual =
          isProseForClaude(file) && /\.(?:service|timer|socket|path|mount)$/.test(unit)
            ? stateOf(facts, unit)
            : undefined;
        const data = actual && actual !== claimed && { unit, claimed, actual };
        return data ? { ...locationAt(file, line, unit), values: data, data } : [];
      }),
    ),
};
