import { isLoaded, textOf, withReason } from './entry';
import { hasProjectDotClaude, isPresent, whyLeftToWorktree } from './layer-files';
import type { Reader } from './reader';
import { decidedBy, type Setup } from './setup';
import type { Entry, Explanation } from './types';

const isProjectLevel = (entry: Entry): boolean => ['project', 'rules', 'local'].includes(entry.layer);

/** Why AGENTS files do not load, given the entries whose `CLAUDE` files could switch them off. */
export function whyNoAgentsFiles({ settings }: Setup, entries: readonly Entry[]): Explanation | undefined {
  const mode = settings.instructionFiles;
  if (mode.value === 'claude-md-and-agents-md') return undefined;
  if (mode.value !== 'claude-md-or-agents-md')
    return { reason: 'agents-off', values: { mode: mode.value, source: decidedBy(mode) } };
  const all = entries.filter(
    (entry) =>
      (isLoaded(entry) || entry.reason === 'duplicate') && entry.role === 'instructions' && isProjectLevel(entry),
  );
  // The team's file is named before a private one, since an import there helps everyone.
  const named = all.findLast(({ layer }) => layer === 'project') ?? all.at(-1);
  return named && { reason: 'agents-shadowed', values: { rival: named.path } };
}

/** A folder's AGENTS files. One whose text equals that of a project file among `loaded` is dropped. */
export function readAgents(reader: Reader, folder: string, loaded: readonly Entry[], veto?: Explanation): Entry[] {
  const { setup } = reader;
  const { join } = setup.disk.path;
  const paths = [
    join(folder, 'AGENTS.md'),
    ...(hasProjectDotClaude(setup, folder) ? [join(folder, '.claude', 'AGENTS.md')] : []),
  ];
  return paths
    .flatMap((path) =>
      reader.file(path, 'agents', { layer: 'project', folder, veto: veto ?? whyLeftToWorktree(setup, folder) }),
    )
    .filter(isPresent)
    .map((entry) => {
      if (!isLoaded(entry)) return entry;
      const text = textOf(entry);
      const twin = loaded.find((other) => isLoaded(other) && isProjectLevel(other) && textOf(other) === text);
      return twin ? withReason(entry, { reason: 'agents-same-text', values: { twin: twin.path } }) : entry;
    });
}
