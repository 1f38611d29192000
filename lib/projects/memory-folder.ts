import { baseNameOf } from '../base/slash-paths';
import { fieldsOf, indexReferencesOf, referencesOf } from '../document/parse';
import type { Reference } from '../document/references';
import { withReason } from '../loader/entry';
import { generateIndex } from '../loader/generated-index';
import { INDEX_NAME, MAX_INDEX_LENGTH } from '../loader/index-cut';
import { listMemoryFiles } from '../loader/memory-files';
import type { Entry, Explanation, MemoryLocation } from '../loader/types';
import type { Disk } from '../system/disk/disk';
import { linkResolver } from './link-targets';

export const ARCHIVE_FOLDER = 'archive';

/** How the index leads to a note. `unlisted`: there is no index on disk, and the generated one leaves it out. */
export const REACHES = ['before-cut', 'past-cut', 'orphan', 'unlisted'] as const;
export type Reach = (typeof REACHES)[number];

export interface Topic extends Entry {
  /** Relative to the memory folder, with forward slashes. */
  name: string;
  reach: Reach;
  archived: boolean;
  hasNamesake?: boolean;
}

/** A reference from one file of a memory folder. `to` is missing where it names no file of the folder. */
export interface Link extends Pick<Reference, 'style' | 'target' | 'line'> {
  from: string;
  to?: string;
  /** Whether it stands on an index line that Claude does not get. */
  pastCut: boolean;
}

export interface MemoryFolder extends MemoryLocation {
  topics: Topic[];
  links: Link[];
  /** Whether the folder holds more files than are listed. */
  overflow: boolean;
}

/** Follows links from `starts`, and gives `reach` to each note on the way that has none yet. */
function markLinked(reaches: Map<string, Reach>, starts: string[], next: Map<string, string[]>, reach: Reach): void {
  for (let path = starts.pop(); path !== undefined; path = starts.pop()) {
    if (reaches.has(path)) continue;
    reaches.set(path, reach);
    for (const each of next.get(path) ?? []) starts.push(each);
  }
}

/**
 * Reads a memory folder's notes and works out which of them the index leads to. `projectFiles` names the Markdown
 * files in the project's own folder.
 */
export function readMemoryFolder(
  disk: Disk,
  home: string,
  { folder, index, skipReason }: MemoryLocation,
  projectFiles: readonly string[] = [],
): MemoryFolder {
  const { names, overflow } = listMemoryFiles(disk, folder);
  const realFolder = disk.realPath(folder);
  const namesakes = new Set(projectFiles.map((name) => name.normalize('NFC')));
  const notes = names
    .map((name) => {
      const path = disk.below(folder, name);
      return { name, path, place: disk.locate(path) };
    })
    .filter(({ name, place }) => name !== INDEX_NAME && (place.real !== index.realPath || !index.content))
    .map(({ name, path, place }) => {
      const read = disk.readAt(place);
      const content = typeof read === 'string' ? undefined : read;
      return {
        name,
        path,
        realPath: place.real,
        content,
        problem: typeof read === 'string' ? read : undefined,
        title: content && fieldsOf(content).name,
        hasNamesake: namesakes.has(baseNameOf(name).normalize('NFC')),
      };
    });
  const indexFile = { name: INDEX_NAME, path: index.path };
  const find = linkResolver(disk, folder, home, [indexFile, ...notes]);
  const link = (reference: Reference, from: { name: string; path: string }, pastCut: boolean): Link => {
    const { style, target, line } = reference;
    return { from: from.path, to: find(reference, from.name)?.path, style, target, line, pastCut };
  };

  const cut = index.meter?.cut;
  const fromIndex = (index.content ? indexReferencesOf(index.content) : []).map((each) =>
    link(each, indexFile, cut !== undefined && (each.line > cut.lastLine || each.end > MAX_INDEX_LENGTH)),
  );
  const fromNotes = notes.map((note) =>
    note.content ? referencesOf(note.content).map((each) => link(each, note, false)) : [],
  );
  const targets = (links: Link[]): string[] => links.flatMap(({ to }) => to ?? []);
  const next = new Map(notes.map((note, at) => [note.path, targets(fromNotes[at] ?? [])]));

  const hasIndex = disk.exists(index.path);
  const generated =
    hasIndex || index.agent ? [] : generateIndex(disk, folder).listed.map((name) => disk.path.join(folder, name));
  const reaches = new Map<string, Reach>();
  markLinked(reaches, [...generated, ...targets(fromIndex.filter((each) => !each.pastCut))], next, 'before-cut');
  markLinked(reaches, targets(fromIndex), next, 'past-cut');

  const { repositoryRoot } = index;
  const outsideOf = (realPath: string): string | undefined => {
    if (repositoryRoot === undefined || disk.contains(repositoryRoot, realPath)) return undefined;
    return disk.contains(realFolder, realPath) ? realFolder : realPath;
  };
  const topics = notes.map(({ name, path, realPath, content, problem, hasNamesake }): Topic => {
    const reach = reaches.get(path) ?? (hasIndex ? 'orphan' : 'unlisted');
    const archived = name.startsWith(`${ARCHIVE_FOLDER}/`);
    const own: Explanation = { reason: archived ? 'archived' : reach === 'before-cut' ? 'topic' : `topic-${reach}` };
    const explanation: Explanation = problem
      ? { reason: problem === 'missing' ? 'absent' : problem }
      : (skipReason ?? own);
    const topic = {
      name,
      path,
      realPath,
      layer: 'auto',
      role: 'topic',
      content,
      reach,
      archived,
      hasNamesake,
      agent: index.agent,
      outside: outsideOf(realPath),
    } as const;
    return withReason(topic, explanation);
  });
  return { folder, index, skipReason, topics, links: [...fromIndex, ...fromNotes.flat()], overflow };
}
