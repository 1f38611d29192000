import { frontmatterOf } from '../document/parse';
import { namedByRepository, readIndex, whyAutoMemoryOff } from './auto-memory';
import { withReason } from './entry';
import { listMemoryFiles } from './memory-files';
import type { Setup } from './setup';
import type { MemoryPlace } from './types';

/** Each agent's `memory` scope by its name. A project's agent replaces the user's of the same name. */
function agentScopes({ disk, configDir, cwd, repository }: Setup): Map<string, unknown> {
  const projectFolders = disk.ancestors(cwd).filter((folder) => disk.contains(repository?.root ?? cwd, folder));
  const folders = [
    disk.path.join(configDir, 'agents'),
    ...projectFolders.map((folder) => disk.path.join(folder, '.claude', 'agents')),
  ];
  const scopes = new Map<string, unknown>();
  for (const folder of folders) {
    for (const name of listMemoryFiles(disk, folder).names) {
      const content = disk.read(disk.path.join(folder, name));
      const data = typeof content === 'string' ? undefined : frontmatterOf(content)?.data;
      if (typeof data?.name === 'string' && /^[^\\/.][^\\/]*$/.test(data.name))
        scopes.set(data.name.replaceAll(':', '-'), data.memory);
    }
  }
  return scopes;
}

/** The memory of every subagent that has one, and the folders that no agent uses any more. */
export function readAgentMemory(setup: Setup): MemoryPlace[] {
  const { disk, configDir, cwd } = setup;
  const scopes = agentScopes(setup);
  const roots = {
    user: disk.path.join(configDir, 'agent-memory'),
    project: disk.path.join(cwd, '.claude', 'agent-memory'),
    local: disk.path.join(cwd, '.claude', 'agent-memory-local'),
  };
  return Object.entries(roots).flatMap(([scope, root]) => {
    if (scope === 'project' && root === roots.user) return [];
    const defined = [...scopes].filter(([, each]) => each === scope).map(([agent]) => agent);
    const onDisk = disk.list(root).filter((name) => disk.isFolder(disk.path.join(root, name)));
    return [...new Set([...defined, ...onDisk])].sort().flatMap((agent) => {
      const folder = disk.path.join(root, agent);
      const veto = defined.includes(agent)
        ? whyAutoMemoryOff(setup)
        : ({ reason: 'agent-unused', values: { agent, scope } } as const);
      let index = readIndex(disk, folder, veto);
      if (index.lines)
        index = withReason(index, { reason: 'agent-index', values: { agent, line: index.meter?.cut?.lastLine ?? 0 } });
      if (scope !== 'user') index = namedByRepository(setup, folder, index);
      return index.outside && veto ? [] : [{ folder, veto, index: { ...index, agent } }];
    });
  });
}
