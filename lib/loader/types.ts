import type { Content } from '../base/content';
import type { Line } from '../document/lines';
import type { IndexMeter } from './index-cut';
import type { Machine } from './machine';
import type { Repository } from './repository';
import type { Settings } from './settings';

/** The release of Claude Code whose behaviour the rules were recorded from. */
export const CLAUDE_CODE_VERSION = '2.1.358';

/** The path that Claude Code gives to the `claudeMd` string of managed settings. */
export const MANAGED_TEXT_PATH = '<managed-settings>';

export const LAYERS = ['managed', 'user', 'project', 'rules', 'local', 'auto'] as const;
export type Layer = (typeof LAYERS)[number];

export const STATUSES = ['loaded', 'truncated', 'on-demand', 'skipped', 'absent'] as const;
export type Status = (typeof STATUSES)[number];

export type Role = 'instructions' | 'rule' | 'agents' | 'import' | 'index' | 'topic' | 'skill' | 'command' | 'subagent';

/** How Claude Code is started. */
export interface Launch extends Machine {
  cwd: string;
  addDirs?: readonly string[];
  /** A file that Claude then reads. */
  touch?: string;
  /** Folders below `cwd` known to hold memory files. The loader never walks the source tree to find them. */
  nestedFolders?: readonly string[];
}

/** Every reason has one status, and a message under `reason` in the message files. */
export const REASONS = {
  'at-start': 'loaded',
  imported: 'loaded',
  'agents-used': 'loaded',
  'index-whole': 'loaded',
  'index-generated': 'loaded',
  touched: 'loaded',
  'agent-main': 'loaded',
  'agent-main-cut': 'truncated',
  'cut-lines': 'truncated',
  'cut-size': 'truncated',
  scoped: 'on-demand',
  nested: 'on-demand',
  'agent-index': 'on-demand',
  'agent-subfolder': 'on-demand',
  topic: 'on-demand',
  'topic-past-cut': 'on-demand',
  'topic-orphan': 'on-demand',
  'topic-unlisted': 'on-demand',
  archived: 'on-demand',
  skill: 'on-demand',
  command: 'on-demand',
  subagent: 'on-demand',
  'switched-off': 'skipped',
  'later-off': 'skipped',
  'scope-never': 'skipped',
  'managed-only': 'skipped',
  'auto-off': 'skipped',
  'memory-blocked': 'skipped',
  stranded: 'skipped',
  'agent-unused': 'skipped',
  excluded: 'skipped',
  denied: 'skipped',
  'outside-blocked': 'skipped',
  empty: 'skipped',
  duplicate: 'skipped',
  'too-large': 'skipped',
  unreadable: 'skipped',
  'garbled-name': 'skipped',
  folder: 'skipped',
  special: 'skipped',
  'broken-link': 'skipped',
  'link-loop': 'skipped',
  'import-missing': 'skipped',
  'import-suffix': 'skipped',
  'import-glob': 'skipped',
  'import-outside': 'skipped',
  'import-outside-late': 'skipped',
  'import-depth': 'skipped',
  'import-extension': 'skipped',
  'import-punctuation': 'skipped',
  'import-first-character': 'skipped',
  'rule-outside': 'skipped',
  'rule-outside-late': 'skipped',
  'rule-extension': 'skipped',
  'wrong-case': 'skipped',
  'wrong-place': 'skipped',
  'agents-shadowed': 'skipped',
  'agents-off': 'skipped',
  'agents-plugin-off': 'skipped',
  'agents-added-folder': 'skipped',
  'agents-same-text': 'skipped',
  'worktree-main': 'skipped',
  'added-folder-off': 'skipped',
  absent: 'absent',
} as const satisfies Record<string, Status>;
export type Reason = keyof typeof REASONS;

/** A reason with the values that its message names. */
export interface Explanation {
  reason: Reason;
  values?: Record<string, string | number>;
}

/** One candidate file, loaded or not. A file can be listed again, for instance as a second import of it. */
export interface Entry extends Explanation {
  path: string;
  /** `path` with every link followed. */
  realPath: string;
  layer: Layer;
  role: Role;
  status: Status;
  /** Missing where the file was not opened: it cannot be read, or Claude Code would not go there. */
  content?: Content;
  /** What Claude gets, now or on demand. Missing where it gets nothing. */
  lines?: readonly Line[];
  /** For an import: the line that asks for it, and how many hops it lies from the first file. */
  importer?: { path: string; line: number; written: string; depth: number };
  /** The `paths` of a scoped rule, as Claude Code matches them and as written, and the folder that they are relative to. */
  scope?: { patterns: readonly string[]; written: readonly string[]; base: string };
  /** For a file that loads when Claude reads below a folder: that folder. */
  nestedIn?: string;
  /** For an index. */
  meter?: IndexMeter;
  /** For a subagent's memory: the agent's name. */
  agent?: string;
  /** Set where a link or setting of the repository leads outside the project: the real place. People confirm it once. */
  outside?: string;
  /** Set on the index of a memory folder that a repository chose, to tell which of its notes link outside that repository. */
  repositoryRoot?: string;
}

/** Auto memory, or a subagent's. */
export interface MemoryLocation {
  folder: string;
  index: Entry;
  /** Why nothing in the folder reaches Claude, if so. */
  skipReason?: Explanation;
}

/** What one start of Claude Code loads. */
export interface Context {
  /** The real path of the working directory. */
  cwd: string;
  configDir: string;
  repository?: Repository;
  settings: Settings;
  /** Whether imports from outside the working directory were approved for this project. */
  approved: boolean;
  /** Every candidate in load order, each import after its importer. Topic files are not among them. */
  entries: Entry[];
  /** The entries that Claude gets at the start, in order. */
  startup: Entry[];
  /** The index of the agent that the `agent` setting names. Claude gets it at the start too, but in the system prompt. */
  systemPrompt: Entry[];
  /** The entries that reading `touch` adds. */
  onTouch: Entry[];
  /** Auto memory first, then each subagent's. */
  memory: [MemoryLocation, ...MemoryLocation[]];
}
