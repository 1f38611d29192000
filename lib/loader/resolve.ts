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
  // Where the working directory was named through a link, a file named through that link still lies inside it.
  const touch =
    launch.touch && disk.contains(launch.cwd, launch.touch)
      ? disk.path.join(cwd, disk.path.relative(launch.cwd, launch.touch))
      : launch.touch;

  const instructions = readStartup(setup);
  const auto = readAutoMemory(setup);
  const aboveTouch = (touch && foldersAbove(setup, touch)) || [];
  const nestedFolders = [...new Set([...(launch.nestedFolders ?? []), ...aboveTouch])];
  const agents = readAgentMemory(setup, nestedFolders);
  const onTouch = touch ? readOnTouch(setup, touch, instructions) : [];

  // A file that the touch adds takes the place of its waiting entry, if it has one.
  const unplaced = [...onTouch];
  const found = [...instructions, ...listNested(setup, nestedFolders, instructions)].map((entry) => {
    const at = entry.status === 'on-demand' ? unplaced.findIndex(({ realPath }) => realPath === entry.realPath) : -1;
    return (at >= 0 && unplaced.splice(at, 1)[0]) || entry;
  });
  const entries = [...found, ...unplaced, auto.index, ...agents.map(({ index }) => index)];
  const known = new Set(entries.filter((entry) => entry.content).map((entry) => entry.realPath));
  entries.push(...listMisplaced(setup, nestedFolders).filter((entry) => !known.has(entry.realPath)));

  const startup = [...instructions, auto.index].filter(isLoaded);
  const systemPrompt = agents.map(({ index }) => index).filter(isLoaded);
  const memory: Context['memory'] = [auto, ...agents];
  return { cwd, configDir, repository, settings, approved, entries, startup, systemPrompt, onTouch, memory };
}
