import { isWithin, type Span, spansOf } from '../code';

/** What `pnpm`, `yarn` and `bun` do themselves, so that the word after them is no script. */
const BUILT_IN = new Set(
  `add audit approve-builds bin cache catalog config create dedupe deploy dlx doctor env exec fetch global help i import info init
  install licenses link list login ls outdated pack patch plugin pm prune publish rebuild remove rm root run set setup store unlink
  up update upgrade version view why workspace workspaces x`.split(/\s+/),
);

const COMMAND =
  /(?:^\$?|&&|;|\|\|)\s{0,20}(?:[A-Z_]+=\S*\s+){0,5}(npm|pnpm|yarn|bun|make|just|composer|deno)\s+((?:(?:--filter|-F|-w|--workspace|workspace)[ =]\S+\s+)?)((?:run(?:-script)?|task)\s+)?([a-z][\w:.-]{0,80})(?![\w:.<{[*$=/|-])([^&;|]{0,200})/dg;
const IN_PROSE = /\b(?:npm|pnpm|yarn|bun) run [\w:-]+/g;

export interface Command {
  place: Span;
  tool: string;
  /** Whether the word can only be a script. Without `run`, it may be any installed program. */
  isScript: boolean;
  /** Whether the command chooses a package or folder of its own. */
  goesElsewhere: boolean;
}

function commandsAt(line: string, [start, end]: Span): Command[] {
  const text = line.slice(start, end);
  return [...text.matchAll(COMMAND)].flatMap((match) => {
    const { 1: tool = '', 2: filter, 3: run, 4: name = '', 5: rest = '' } = match;
    if (/\s(?:-C|-f|--prefix|--dir|--cwd|--if-present)\b/.test(rest) || /\.\w+$|[:.-]$/.test(name)) return [];
    if (tool === 'bun' && !run && /^(?:test|build)$/.test(name)) return [];
    const runsAnyWord = tool === 'make' || tool === 'just';
    if (tool === 'deno' ? !run?.startsWith('task') : !run && !runsAnyWord && (tool === 'npm' || BUILT_IN.has(name)))
      return [];
    const at = start + (match.indices?.[4]?.[0] ?? 0);
    return {
      place: [at, at + name.length] as const,
      tool,
      isScript: runsAnyWord || Boolean(run) || /:|^(?:dev|lint|format|typecheck|check|release|start|e2e)$/.test(name),
      goesElsewhere: Boolean(filter) || /\bcd |\s(?:--filter|--workspaces?|-[Frw])\b/.test(text),
    };
  });
}

/** The scripts and targets that a line tells Claude to run. `code` holds the insides of its code spans. */
export function commandsIn(line: string, code: readonly Span[]): Command[] {
  if (!/\b(?:npm|pnpm|yarn|bun|make|just|composer|deno) /.test(line)) return [];
  const inProse = spansOf(IN_PROSE, line).filter(([at]) => !isWithin(code, at));
  return [...code, ...inProse].flatMap((span) => commandsAt(line, span));
}

/** What stands before a file that a command runs or reads, or before the folder that it enters. */
const TAKES_PATH = /(?:^|[\s`;&|])(?:cd|python3?|node|tsx|ts-node|bun|run|ruby|php|bash|sh|zsh|source|cat|cp|-[fr]) +$/;

/** Whether the word at an offset of a line is such a file or folder. */
export const isArgument = (line: string, at: number, code: readonly Span[]): boolean =>
  code.some(([start, end]) => start < at && at < end) && TAKES_PATH.test(line.slice(Math.max(0, at - 12), at));
