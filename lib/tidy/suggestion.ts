import type { Gist } from '../analysis/gist';
import type { Content } from '../base/content';
import { ChangeSet } from '../edits/steps/change-set';
import type { Step } from '../edits/tidying/format';
import type { Message } from '../i18n/message';
import type { Topic } from '../projects/memory-folder';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';

/** A note that a step could take. */
export interface Note {
  file: Topic & { content: Content };
  gist: Gist;
  /** Set for what the user is like or wants, which does not pass as work does. */
  isPreference: boolean;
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

/** How many of some texts hold each feature. */
export function countsIn(texts: readonly (readonly number[])[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const features of texts) for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return counts;
}

/** A few texts cannot show which words are common, so they count as if there were this many more. */
const UNSEEN_TEXTS = 20;

/** The weight of a word that `count` of `total` texts hold: the fewer, the more it says. */
export const rarityOf = (count: number, total: number): number => Math.log((total + UNSEEN_TEXTS) / count);
