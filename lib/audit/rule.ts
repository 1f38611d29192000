import type { Content } from '../base/content';
import type { IgnoreComment } from '../document/ignores';
import type { References } from '../evidence/references/types';
import type { Check } from '../evidence/verdicts';
import type { Past } from '../history/past';
import type { Message, Messages, MessageValues } from '../i18n/message';
import type { Machine } from '../loader/machine';
import type { MemoryFolder } from '../projects/memory-folder';
import type { Project } from '../projects/project';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { GitFailure } from '../system/git/run-git';
import type { AnyFinding, Level, Location } from './finding';
import type { Pattern } from './patterns';
import type { Repair } from './repair';

/** A finding names at most this many other places. */
export const MAX_RELATED = 20;

/** A file whose text the rules may read. */
export type TextFile = MemoryFile & { content: Content };

export const isText = <File extends MemoryFile>(file: File): file is File & TextFile =>
  file.content !== undefined && file.content.encoding !== 'binary';

/** The part of the configuration that rules go by. */
export interface RuleConfig {
  rulesOff: readonly string[];
  forbidden: readonly (Pattern & { reason: string })[];
  budget?: { startup?: number; folder?: number };
}

/** A repository's own configuration file. */
export interface TeamConfig {
  path: string;
  /** Why the file is not used. */
  fault?: { line: number; message: Message };
}

/**
 * All that a rule may know. What it asks here is noted, and its findings are kept until an answer changes.
 * Rules change nothing, and run nothing that a memory file names.
 */
export interface ProjectFacts {
  survey: Survey;
  /** Memory files and settings, possibly as a plan would leave them. */
  disk: Disk;
  /** The rest of the machine. */
  probe: Disk;
  machine: Machine;
  /** Every file that is not archived. */
  files: MemoryFile[];
  /** Those of `files` that are readable text. */
  texts: TextFile[];
  /** The same and then the archived notes, which of all rules only `secret` looks at. */
  withArchived: TextFile[];
  /** The secret values that these files hold, with a label or without. */
  secrets: readonly string[];
  folders: MemoryFolder[];
  /** Whether a day, as YYYY-MM-DD, is over. Rules know no more of the date, so that their findings outlast midnight. */
  hasPassed(day: string): boolean;
  /** When a file of auto memory was last changed or marked as still true, if that is known. */
  changedAt(file: MemoryFile): number | undefined;
  /** The same, taken back through the earlier stored texts for as long as each one `says` a thing. */
  saidSince(file: TextFile, says: (composedText: string) => boolean): number | undefined;
  past(file: Pick<TextFile, 'realPath' | 'content'>): Past;
  /** Other projects whose default memory folder is this one's. */
  sharers: readonly Pick<Project, 'path' | 'root'>[];
  /** What git has proven about the files' mentions so far. */
  references: References;
  /** A model's saved verdicts on the project's notes. Some may have lapsed. */
  checks: readonly Check[];
  /** The user's configuration, with the repository's over it. */
  config: RuleConfig;
  /** The user's own file. */
  configPath: string;
  team?: TeamConfig;
  /** In the audit of a change: a file as it was before, under whatever name it had. */
  before?(file: MemoryFile): MemoryFile | undefined;
  /** In the audit of a change: whether an ignore comment counts. By default all do. */
  honours?(content: Content, comment: IgnoreComment): boolean;
  /** When Claude last wrote a file, by the project's transcripts. */
  lastWrite(path: string): Promise<number | undefined>;
  /** Undefined where git gave no answer, which is not the same as "no". */
  git(root: string, args: readonly string[]): Promise<string | undefined>;
  /** Why git gave no answer, by checkout. Each becomes one hint. */
  gitFailures: Map<string, GitFailure>;
}

/** What a rule says about one fault. */
export interface Hit<Data> extends Omit<Location, 'line'> {
  line?: number;
  /** In place of the rule's own, where the fault costs less than usual. */
  level?: Level;
  /** What a repair needs to know. No value holds a secret. */
  data: Data;
  /** For the rule's message `found`, or for `message` in its place. */
  values?: MessageValues;
  message?: Message;
  related?: Location[];
  /** A day, as YYYY-MM-DD. The message's value `days`, and the data's if it has one, count from it when it is shown. */
  since?: string;
  /** By default, the findings of one rule in one project share a cause. */
  cause?: string;
  /** Tells it from other hits of the rule in the file. By default, its quote. */
  key?: string;
  /** The text whose change ends a dismissal. By default, its key. */
  about?: string;
}

/** The ways to deal with a finding. Each has a label under `offer`, and a dialog or a link on the Audit page. */
export type Offer = keyof Messages['offer'] | 'automatic' | 'drop';

/** All of one rule, apart from its messages. Its name is that of its file. */
export interface Rule<Data> {
  level: Level;
  /** The best comes first. An automatic repair is offered before them. */
  offers: readonly Offer[] | ((data: Data) => readonly Offer[]);
  find?(facts: ProjectFacts): Hit<Data>[] | Promise<Hit<Data>[]>;
  /** In place of `find`, for a rule about what the others found. Their ignored findings are included. */
  findAfter?(
    facts: ProjectFacts,
    others: { findings: readonly AnyFinding[]; ruleNames: readonly string[] },
  ): Hit<Data>[];
  /** Whether `repair` can mend this finding. By default it mends all. */
  canRepair?(data: Data): boolean;
  /** Mends one file's findings without asking anything. Its title is the message `repair.titles.NAME`. */
  repair?(repair: Repair<Data>): void | Promise<void>;
  /** For the offer `drop`: takes out what would only go stale again. Its title is the message `repair.drops.NAME`. */
  drop?(repair: Repair<Data>): void;
}
