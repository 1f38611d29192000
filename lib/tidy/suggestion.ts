import type { Gist } from '../analysis/gist';
import type { Content } from '../base/content';
import type { Step } from '../edits/tidying/format';
import type { Message } from '../i18n/message';
import type { Topic } from '../projects/memory-folder';
import type { MemoryFile } from '../projects/survey';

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

/** Returns a function that gives a feature's weight: the fewer of `texts` hold it, the more it says. */
export function rarityIn(texts: readonly (readonly number[])[]): (feature: number) => number {
  const counts = new Map<number, number>();
  for (const features of texts) for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  // A few texts cannot show which words are common, so they count as if there were more.
  const total = texts.length + 20;
  return (feature) => Math.log(total / (counts.get(feature) ?? 1));
}
