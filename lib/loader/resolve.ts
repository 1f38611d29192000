import type { Disk } from '../system/disk/disk';
import { readAgentMemory } from './agent-memory';
import { readAutoMemory } from './auto-memory';
import { isLoaded } from './entry';
import { foldersAbove, listNested, readOnTouch } from './later';
import { listMisplaced } from './misplaced';
import { readSetup } from './setup';
import { readStartup } from './startup';
import type { Context, Launch } from './types';

/** What Claude Code loads when it is started as `launch` says, and why everything else does not load. */
export function resolve(disk: Disk, launch: Launch): Context {
  const setup = readSetup(disk, launch);
  const { cwd, configDir, repository, settings, approved } = setup;
  // The file may be named through the same link as the working directory.
  const touch =
    launch.touch && disk.contains(launch.cwd, launch.touch)
      ? disk.path.join(cwd, disk.path.relative(launch.cwd, launch.touch))
      : launch.touch;

  const instructions = readStartup(setup);
  const auto = readAutoMemory(setup);
  const agents = readAgentMemory(setup, launch.nestedFolders ?? []);
  const nestedFolders = [
    ...new Set([...(launch.nestedFolders ?? []), ...((touch && foldersAbove(setup, touch)) || [])]),
  ];
  const onTouch = touch ? readOnTouch(setup, touch, instructions) : [];

  const unplaced = new Map(onTouch.map((entry) => [entry.realPath, entry]));
  const found = [...instructions, ...listNested(setup, nestedFolders, instructions)].map((entry) => {
    const touched = entry.status === 'on-demand' && unplaced.get(entry.realPath);
    if (touched) unplaced.delete(entry.realPath);
    return touched || entry;
  });
  const entries = [...found, ...unplaced.values(), auto.index, ...agents.map(({ index }) => index)];
  const known = new Set(entries.filter((entry) => entry.content).map((entry) => entry.realPath));
  entries.push(...listMisplaced(setup, nestedFolders).filter((entry) => !known.has(entry.realPath)));

  const startup = [...instructions, auto.index].filter(isLoaded);
  return { cwd, configDir, repository, settings, approved, entries, startup, onTouch, memory: [auto, ...agents] };
}
