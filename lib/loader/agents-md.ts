import { isLoaded, textOf, withReason } from './entry';
import { isPresent, readProjectFiles } from './layer-files';
import type { Reader } from './reader';
import { because, decidedBy, type Setup } from './setup';
import type { Entry, Explanation } from './types';

const isProjectLevel = (entry: Entry): boolean => ['project', 'rules', 'local'].includes(entry.layer);

/** Claude Code compares an AGENTS file's text with that of the project's files, but not with a subfolder's rules. */
const canBeTwin = (entry: Entry): boolean =>
  isLoaded(entry) && isProjectLevel(entry) && !(entry.nestedIn && entry.layer === 'rules');

/** Why AGENTS files do not load, given the entries whose `CLAUDE` files could switch them off. */
export function whyNoAgentsFiles({ settings }: Setup, entries: readonly Entry[]): Explanation | undefined {
  const { instructionFiles: mode, agentsMdEnabled } = settings;
  if (!agentsMdEnabled.value) return because('agents-plugin-off', agentsMdEnabled);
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
export function readAgents(reader: Reader, folder: string, loaded: readonly Entry[], skipReason?: Explanation) {
  return readProjectFiles(reader, folder, 'AGENTS.md', skipReason)
    .filter(isPresent)
    .flatMap((entry): Entry[] => {
      if (!isLoaded(entry)) return withoutSecondListing(entry, loaded);
      const text = textOf(entry);
      const twin = loaded.find((other) => canBeTwin(other) && textOf(other) === text);
      if (!twin) return [entry];
      const dropped = withReason(entry, { reason: 'agents-same-text', values: { twin: twin.path } });
      return withoutSecondListing(dropped, loaded);
    });
}

/** An AGENTS file that loads through an import is listed only there. One that loads through a link is a duplicate. */
function withoutSecondListing(entry: Entry, loaded: readonly Entry[]): Entry[] {
  const first = entry.role === 'agents' && loaded.find((other) => other.lines && other.realPath === entry.realPath);
  if (!first) return [entry];
  return first.importer ? [] : [withReason(entry, { reason: 'duplicate', values: { first: first.path } })];
}
