import type { Content } from '../base/content';
import { ChangeSet } from '../edits/steps/change-set';
import type { Step } from '../edits/tidying/format';
import type { Message } from '../i18n/message';
import type { Topic } from '../projects/memory-folder';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Weights } from './words';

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

/** Keeps two steps from choosing one name for their new files. */
export class NewNames {
  readonly #changes: ChangeSet;

  constructor(disk: Disk) {
    this.#changes = new ChangeSet(disk);
  }

  isTaken(path: string): boolean {
    return this.#changes.isTaken(path);
  }

  /** Takes `path`, or the first numbered form of it that is free. */
  take(path: string): string {
    const free = this.#changes.freePath(path);
    this.#changes.write(free, '');
    return free;
  }
}
