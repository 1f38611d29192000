import type { Content } from '../base/content';
import type { Step } from '../edits/tidying/format';
import type { Message } from '../i18n/message';
import type { Ratings } from '../inventory/items';
import type { MemoryFolder, Topic } from '../projects/memory-folder';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import type { Weights } from './words';

/** A memory folder, with what is known of its project. */
export interface FolderToTidy {
  workspace: Workspace;
  survey: Survey;
  ratings: Ratings;
  folder: MemoryFolder;
}

/** A note that a step could take. */
export interface Note {
  file: Topic & { content: Content };
  words: Weights;
  /** Set for what the user is like or wants, which does not pass as work does. */
  isPreference: boolean;
  /** The line of the index that lists it. */
  entryLine?: number;
}

/** A step in the making, with why it is suggested and the lines that show it. */
export interface Idea extends Pick<Step, 'action' | 'to' | 'paths' | 'form'> {
  notes: Note[];
  reason: Message;
  proof: { file: Pick<MemoryFile, 'path' | 'content'>; line: number }[];
}

/** A file as a reason names it. */
export const shownIn = (disk: Disk, { project }: Survey, path: string): string =>
  disk.contains(project.path, path) ? disk.relative(project.path, path) : path;
