import { isLoaded, textOf, withReason } from './entry';
import { hasProjectDotClaude, isPresent, worktreeVeto } from './layer-files';
import type { Reader } from './reader';
import { decidedBy, type Session } from './session';
import type { Entry, Verdict } from './types';

const isProjectLevel = (entry: Entry): boolean => ['project', 'rules', 'local'].includes(entry.layer);

/** Why AGENTS files do not load, given the entries whose `CLAUDE` files could switch them off. */
export function agentsVeto({ settings }: Session, rivals: readonly Entry[]): Verdict | undefined {
  const mode = settings.instructionFiles;
  if (mode.value === 'claude-md-and-agents-md') return undefined;
  if (mode.value !== 'claude-md-or-agents-md')
    return { reason: 'agents-off', values: { mode: mode.value, source: decidedBy(mode) } };
  const all = rivals.filter(
    (entry) =>
      (isLoaded(entry) || entry.reason === 'duplicate') && entry.role === 'instructions' && isProjectLevel(entry),
  );
  // The team's file is named before a private one, since an import there helps everyone.
  const rival = all.findLast(({ layer }) => layer === 'project') ?? all.at(-1);
  return rival && { reason: 'agents-shadowed', values: { rival: rival.path } };
}

/** A folder's AGENTS files. One whose text equals that of a project file among `loaded` is dropped. */
export function readAgents(reader: Reader, folder: string, loaded: readonly Entry[], veto?: Verdict): Entry[] {
  const { session } = reader;
  const { join } = session.disk.path;
  const paths = [
    join(folder, 'AGENTS.md'),
    ...(hasProjectDotClaude(session, folder) ? [join(folder, '.claude', 'AGENTS.md')] : []),
  ];
  return paths
    .flatMap((path) =>
      reader.file(path, 'agents', { layer: 'project', folder, veto: veto ?? worktreeVeto(session, folder) }),
    )
    .filter(isPresent)
    .map((entry) => {
      if (!isLoaded(entry)) return entry;
      const text = textOf(entry);
      const twin = loaded.find((other) => isLoaded(other) && isProjectLevel(other) && textOf(other) === text);
      return twin ? withReason(entry, { reason: 'agents-same-text', values: { twin: twin.path } }) : entry;
    });
}
