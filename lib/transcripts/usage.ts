import { isDeepStrictEqual } from 'node:util';
import { addToGroup } from '../base/group-by';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import type { Catalogue } from '../workspace/catalogue';
import type { Conversation } from './folder';
import { addUsage, type Usage } from './ledger';
import { type ScanProgress, scannerOf } from './scanner';

/** Resolves once everything now in the transcripts has been read. A command awaits it before it asks for usage. */
export function scanTranscripts(catalogue: Catalogue): Promise<void> {
  return scannerOf(catalogue).scan();
}

export function scanProgress(catalogue: Catalogue): ScanProgress {
  return { ...scannerOf(catalogue).progress };
}

/** What the transcripts read so far say about a file. A zero means "never" only where `hasTranscripts` is true. */
export function usageOf(catalogue: Catalogue, { path, realPath }: Pick<MemoryFile, 'path' | 'realPath'>): Usage {
  const { ledger } = scannerOf(catalogue);
  const isSame = path === realPath || path.normalize() === realPath.normalize();
  return isSame ? ledger.usage(path) : addUsage(ledger.usage(path), ledger.usage(realPath));
}

/** Worktrees and subfolders of one repository share their memory, and so their conversations. */
const familyOf = ({ root, memoryFolder }: Project): string => `${root}\0${memoryFolder}`;

function byFamily(catalogue: Catalogue): Map<string, Conversation[]> {
  const { disk } = catalogue;
  return disk.memo('conversations', () => {
    const projects = catalogue.projects();
    const byPath = new Map(projects.map((project) => [project.path, project]));
    const byStore = new Map(projects.map((project) => [disk.path.dirname(project.memoryFolder), project]));
    const families = new Map<string, Conversation[]>();
    for (const conversation of scannerOf(catalogue).ledger.conversations.get()) {
      const inStore = byStore.get(disk.path.dirname(conversation.file));
      const { cwd = '' } = conversation;
      const above = (): Project | undefined =>
        byPath.get(disk.ancestors(cwd).findLast((folder) => byPath.has(folder)) ?? '');
      const owner = inStore?.stranded && !byPath.has(cwd) ? inStore : (byPath.get(cwd) ?? inStore ?? above());
      if (owner) addToGroup(families, familyOf(owner), conversation);
    }
    return families;
  });
}

/** A project's conversations, or all, newest first. */
export function conversationsOf(catalogue: Catalogue, project?: Project): readonly Conversation[] {
  return project ? (byFamily(catalogue).get(familyOf(project)) ?? []) : scannerOf(catalogue).ledger.conversations.get();
}

/** The time that the transcripts cover, in milliseconds. Undefined where there are none. */
export function coveredPeriod(catalogue: Catalogue, project?: Project) {
  const measure = () => {
    const all = conversationsOf(catalogue, project);
    const from = all.reduce((earliest, each) => Math.min(earliest, each.from), Number.POSITIVE_INFINITY);
    return all[0] && { from, to: all[0].to, conversations: all.length };
  };
  return catalogue.disk.memo(`period\0${project && familyOf(project)}`, measure, isDeepStrictEqual);
}

/** The one to read inside a long computation: unlike the period, it does not move with every line that Claude adds. */
export function hasTranscripts(catalogue: Catalogue, project?: Project): boolean {
  const key = `has-transcripts\0${project && familyOf(project)}`;
  return catalogue.disk.memo(key, () => coveredPeriod(catalogue, project) !== undefined);
}
