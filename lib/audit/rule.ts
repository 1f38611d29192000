import type { Content } from '../base/content';
import type { AgedFile } from '../evidence/aged-files';
import type { Message, MessageValues } from '../i18n/message';
import type { Machine } from '../loader/types';
import type { Project } from '../projects/discover';
import type { MemoryFolder } from '../projects/memory-folder';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { AuditConfig } from './config';
import type { PatternMatches } from './match-patterns';
import type { FindingKind, Location, RuleData, RuleName } from './types';

/** A file whose text the rules may read. */
export type TextFile = MemoryFile & { content: Content };

/** All that a rule may know. Rules change nothing, and run nothing that a memory file names. */
export interface Facts {
  survey: Survey;
  /** Memory files and settings, possibly as a plan would leave them. */
  disk: Disk;
  /** The rest of the machine. */
  probe: Disk;
  machine: Machine;
  /** Local midnight. */
  today: number;
  /** Every file that is not archived and does not await confirmation. */
  files: MemoryFile[];
  /** Those of `files` that are readable text. */
  texts: TextFile[];
  /** Archived notes, which only `secret` looks at. */
  archived: TextFile[];
  /** The memory folders that do not await confirmation. */
  folders: MemoryFolder[];
  rows: readonly AgedFile[];
  /** Other projects whose default memory folder is this one's. */
  sharers: readonly Pick<Project, 'path' | 'root'>[];
  config: AuditConfig;
  configPath: string;
  git(root: string, args: readonly string[]): Promise<string>;
  matchPatterns(contents: readonly Content[]): Promise<PatternMatches>;
}

/** What a rule says about one fault. */
export interface Hit<R extends FindingKind> extends Omit<Location, 'line'> {
  line?: number;
  data: RuleData[R];
  /** For the rule's message `found`, or for `message` in its place. */
  values?: MessageValues;
  message?: Message;
  related?: Location[];
  /** By default, the findings of one rule in one project share a cause. */
  cause?: string;
  /** Tells it from other hits of the rule in the file. By default, its quote. */
  key?: string;
  /** The text whose change ends a dismissal. By default, its key. */
  about?: string;
}

/** A rule that waits for something reads the disk before it does, so that the cache knows what it depends on. */
export type Rule<R extends RuleName> = (facts: Facts) => Hit<R>[] | Promise<Hit<R>[]>;
