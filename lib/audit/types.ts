import type { Message } from '../i18n/message';
import type { Reason } from '../loader/types';

/** Worst first. */
export const LEVELS = ['error', 'warning', 'note'] as const;
export type Level = (typeof LEVELS)[number];

/** Every rule with its level. Within a level, findings are shown in this order. */
export const RULE_LEVELS = {
  secret: 'error',
  'index-over-limit': 'error',
  'memory-past-limit': 'error',
  'import-not-loaded': 'error',
  'settings-ignored': 'error',
  'garbled-text': 'error',
  'shared-memory-folder': 'error',
  'forbidden-pattern': 'error',
  'hidden-characters': 'warning',
  'index-near-limit': 'warning',
  'index-holds-content': 'warning',
  'stranded-memory': 'warning',
  'local-file-not-ignored': 'warning',
  'agents-md-shadowed': 'warning',
  'file-never-read': 'warning',
  'rule-scope-ignored': 'warning',
  'rule-matches-nothing': 'warning',
  'orphan-memory': 'warning',
  'dead-index-link': 'warning',
  'expired-plan': 'warning',
  'service-state': 'warning',
  'missing-script': 'warning',
  'missing-path': 'warning',
  'possible-conflict': 'note',
  'duplicate-memory': 'note',
  'long-instructions': 'note',
  'weak-frontmatter': 'note',
  'aging-figure': 'note',
} as const satisfies Record<string, Level>;
export type RuleName = keyof typeof RULE_LEVELS;
export const RULE_NAMES = Object.keys(RULE_LEVELS) as RuleName[];

/** `folder` is the memory folder, and `index` the path of its `MEMORY.md`. */
interface InFolder {
  folder: string;
  index: string;
}

export type ScopeFault = 'wrong-key' | 'not-at-start' | 'invalid-yaml' | 'too-complex' | 'unclosed' | 'no-patterns';

export type FrontmatterFault =
  | 'no-frontmatter'
  | 'invalid-yaml'
  | 'loose-yaml'
  | 'too-complex'
  | 'no-name'
  | 'no-description'
  | 'cut-name'
  | 'cut-description'
  | 'long-name'
  | 'long-description';

/** What a repair needs to know. Lines are 1-based source lines. No value holds a secret. */
export interface RuleData {
  'index-over-limit': InFolder & { by: 'lines' | 'size'; lastLine: number; lostLines: number };
  'memory-past-limit': InFolder;
  'index-near-limit': InFolder & { fill: number };
  /** One finding a run, from its `line` to `lastLine`. A heading that covers only the run is its first line. */
  'index-holds-content': InFolder & { lastLine: number; heading?: string };
  'orphan-memory': InFolder;
  /** `candidates`: the folder's notes that the link may have meant, relative to the folder. */
  'dead-index-link': InFolder & { target: string; candidates: string[] };
  /** The path is the importer's. `written` has no `@`. `replacement` is text to put in its place, if one would load. */
  'import-not-loaded': { reason: Reason; written: string; target: string; replacement?: string };
  /** `key` is the frontmatter key as written, and `patterns` what it was meant to say. */
  'rule-scope-ignored': { fault: ScopeFault; key: string; patterns: string[] };
  /** `dotSlash`: the patterns would match without their leading `./`. */
  'rule-matches-nothing': { patterns: string[]; dotSlash: boolean };
  /** `right` is the path at which it would be read. A file may already be there. */
  'file-never-read': { reason: Reason; right: string };
  /** `rival` is the `CLAUDE` file that switches it off. */
  'agents-md-shadowed': { rival: string };
  'settings-ignored': { fault: string; key?: string };
  'garbled-text': { encoding: 'garbled' | 'binary' };
  'long-instructions': { lines: number };
  /** `root` is the checkout. A tracked file also needs `git rm --cached`. */
  'local-file-not-ignored': { root: string; tracked: boolean };
  /** The path is the memory folder. `project` is the id of the stranded project. */
  'stranded-memory': { project: string; cause: 'gone' | 'moved' | 'unknown'; formerPath?: string };
  /** The path is the memory folder. `projects` has one path for each unrelated project. */
  'shared-memory-folder': { projects: string[] };
  'weak-frontmatter': { faults: FrontmatterFault[] };
  /** One finding a line. `findSecrets` on the file's text gives the offsets. */
  secret: { kind: string; lastLine: number };
  /** `slow`: the pattern was stopped, and the path is the config file's. */
  'forbidden-pattern': { pattern: string; slow?: boolean };
  /** One finding a line. `withoutHidden` in lib/audit/text/hidden removes them. */
  'hidden-characters': { count: number };
  /** `date` is the plan's last day, as YYYY-MM-DD. */
  'expired-plan': { date: string; written: string };
  /** One finding a file, at its first figure. */
  'aging-figure': { figures: string[]; days: number };
  'missing-path': { written: string };
  'missing-script': { tool: string; name: string };
  'service-state': { unit: string; claimed: 'enabled' | 'disabled'; actual: 'enabled' | 'disabled' };
  /** The path is a memory's. `related` holds the others. */
  'duplicate-memory': { similarity: number };
  /** `prevails` is the path of the side that is meant to win, where the layers decide it. */
  'possible-conflict': { subject: string; prevails?: string };
  /** A model's second opinion, which no rule made. `kind` is what the model calls it. */
  'second-opinion': { kind: string };
}
export type FindingKind = keyof RuleData;

/** A line of a file. For a whole file or a folder the line is 1. */
export interface Location {
  path: string;
  line: number;
  /** The evidence, shortened, with secrets masked. */
  quote?: string;
}

export interface FindingOf<R extends FindingKind> extends Location {
  /** The same in every project that has the file, and while the quoted text stays, wherever its line moves. */
  id: string;
  rule: R;
  level: Level;
  /** Other places equally at fault. */
  related: Location[];
  /** What is wrong. What Claude does as a result is the rule's message `rules.NAME.effect`. */
  message: Message;
  /** Findings with the same cause share a card. */
  cause: string;
  /** Changes with the text that the finding is about. A dismissal lasts as long as it does. */
  version: string;
  data: RuleData[R];
}

/** Checking `rule` narrows `data`. */
export type Finding<R extends FindingKind = FindingKind> = { [K in R]: FindingOf<K> }[R];
