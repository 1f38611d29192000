import type { KnownSecrets } from '../document/secrets';
import type { MessageId, MessageValues } from '../i18n/message';
import type { MemoryFile } from '../projects/survey';

/** What a rule can ask to have done to the file at fault. Nothing is written: `lib/edits` makes a plan of it. */
export interface RepairTools {
  /** Changes the file's text, which keeps its age. */
  edit(change: (text: string) => string): void;
  /** Changes every project's memory files whose text passes `test`, and names those that cannot be edited. */
  editAllWith(test: (text: string) => boolean, change: (text: string) => string): Promise<void>;
  /** Tells the person something before they confirm. */
  note(id: MessageId, values?: MessageValues): void;
  /** Gives a note a line in its folder's index. */
  linkFromIndex(): void;
  /** Moves the parts of an index that start on these lines to topic files. */
  moveOutOfIndex(lines: readonly number[]): Promise<void>;
  /** Points each dead link at its one candidate. With none or several, the link goes and its words stay. */
  mendLinks(candidates: ReadonlyMap<string, readonly string[]>): void;
  /** Moves the file, or joins it to the one that is there. */
  moveTo(path: string): void;
  /** Imports the file from `importer` if that lies beside it, else from a `CLAUDE.md` that does. */
  importBeside(importer: string): void;
  /** Moves all of the file's memory folder into another of the project's, and joins their indexes. */
  mergeFolderInto(folder: string, label: string): void;
  ignoreInGit(): void;
}

type Flagged<Data> = { line: number; data: Data };

/** One rule's findings in one file. */
export interface Repair<Data> {
  file: MemoryFile;
  findings: readonly [Flagged<Data>, ...Flagged<Data>[]];
  /** Where the person says that a secret is kept from now on. It may be empty. */
  secretPlace: string;
  /** Every secret that is known, also without its label. */
  secrets: KnownSecrets;
  tools: RepairTools;
}
