import { type Agents, readAgentDefinitions } from './agent-definitions';
import { defaultMemoryFolder, memoryHome, namedByRepository, readIndex, whyAutoMemoryOff } from './auto-memory';
import { withReason } from './entry';
import { enabledPlugins } from './plugins';
import { type Setup, whySwitchedOff } from './setup';
import type { Entry, Explanation, MemoryLocation } from './types';

/** A folder that holds one memory folder for each agent. */
interface Store {
  scope: string;
  root: string;
  /** The folder that Claude Code must be started in to use it. */
  startFolder: string;
}

/** `CLAUDE_CODE_DISABLE_CLAUDE_MDS` spares an agent's memory, unlike the other switches. */
function whyAgentMemoryOff(setup: Setup): Explanation | undefined {
  const isSpared = setup.settings.switchedOff.variable === 'CLAUDE_CODE_DISABLE_CLAUDE_MDS';
  return (isSpared ? undefined : whySwitchedOff(setup)) ?? whyAutoMemoryOff(setup);
}

/** When an agent's index reaches Claude: at the start, when the agent is called, or only after a start elsewhere. */
function whenItLoads({ disk, cwd }: Setup, { startFolder }: Store, { main }: Agents, index: Entry): Explanation {
  const { agent = '', meter } = index;
  const values = { agent, line: meter?.cut?.lastLine ?? 0 };
  if (startFolder !== cwd)
    return { reason: 'agent-subfolder', values: { ...values, folder: disk.relative(cwd, startFolder) } };
  return main?.agent === agent
    ? { reason: meter?.cut ? 'agent-main-cut' : 'agent-main', values: { ...values, source: main.source } }
    : { reason: 'agent-index', values };
}

function projectStores(setup: Setup, startFolder: string): Store[] {
  const { join, dirname } = setup.disk.path;
  const dotClaude = join(startFolder, '.claude');
  // `CLAUDE_CODE_REMOTE_MEMORY_DIR` puts the local store beside the project's auto memory.
  const isMoved = setup.settings.memoryHome.value !== undefined && startFolder === setup.cwd;
  const localHome = isMoved ? dirname(defaultMemoryFolder(setup)) : dotClaude;
  return [
    { scope: 'project', root: join(dotClaude, 'agent-memory'), startFolder },
    { scope: 'local', root: join(localHome, 'agent-memory-local'), startFolder },
  ];
}

function readStore(setup: Setup, store: Store, agents: Agents): MemoryLocation[] {
  const { disk, cwd } = setup;
  const { scope, root, startFolder } = store;
  const defined = [...agents.scopes].filter(([, each]) => each === scope).map(([agent]) => agent);
  const onDisk = disk.list(root).filter((name) => disk.isFolder(disk.path.join(root, name)));
  const expected = startFolder === cwd ? defined.filter((agent) => !agents.fromPlugins.has(agent)) : [];
  return [...new Set([...expected, ...onDisk])].sort().flatMap((agent) => {
    const folder = disk.path.join(root, agent);
    const skipReason: Explanation | undefined = defined.includes(agent)
      ? whyAgentMemoryOff(setup)
      : { reason: 'agent-unused', values: { agent, scope } };
    let index = readIndex(disk, folder, skipReason, agent);
    if (index.lines) index = withReason(index, whenItLoads(setup, store, agents, index));
    if (scope !== 'user') index = namedByRepository(setup, folder, index);
    return index.outside && skipReason ? [] : [{ folder, skipReason, index }];
  });
}

/**
 * The memory of every subagent that has one, and the folders that no agent uses any more. An agent keeps its
 * project memory in the folder that Claude Code was started in, so `subfolders` can hold some too.
 */
export function readAgentMemory(setup: Setup, subfolders: readonly string[]): MemoryLocation[] {
  const { disk, cwd } = setup;
  const user: Store = { scope: 'user', root: disk.path.join(memoryHome(setup), 'agent-memory'), startFolder: cwd };
  return [cwd, ...subfolders].flatMap((startFolder) => {
    const own = projectStores(setup, startFolder).filter(({ root }) => root !== user.root);
    const stores = startFolder === cwd ? [user, ...own] : own.filter(({ root }) => disk.isFolder(root));
    if (stores.length === 0) return [];
    // Plugins can be many, and they matter only once some agent has written memory.
    const plugins = stores.some(({ root }) => disk.isFolder(root)) ? enabledPlugins(setup) : [];
    const agents = readAgentDefinitions(setup, startFolder, plugins);
    return stores.flatMap((store) => readStore(setup, store, agents));
  });
}
