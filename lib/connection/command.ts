// The entries that Memoscope puts under `hooks` in Claude Code's settings, and how it knows them again.

import { isRecord } from '../base/is-record';
import { shellCommands, shellQuoted } from '../base/shell-words';

/** All that a hook needs, since Claude Code starts it with a PATH and a working folder of its own. */
export interface Installation {
  node: string;
  script: string;
  dataDir: string;
  managedDir: string;
}

/** For each event, the tools that it is wanted for. */
const MATCHERS = {
  SessionStart: undefined,
  PreToolUse: 'Write|Edit|MultiEdit|Bash|PowerShell',
  PostToolUse: 'Read|Write|Edit|MultiEdit|Bash|PowerShell',
  PostToolUseFailure: 'Bash|PowerShell',
  SessionEnd: undefined,
};
type HookEventName = keyof typeof MATCHERS;
export const HOOK_EVENTS = Object.keys(MATCHERS) as HookEventName[];

/** Every release has installed these. Hooks that lack another event only need renewing. */
export const BASIC_EVENTS: HookEventName[] = HOOK_EVENTS.filter((event) => event !== 'PostToolUseFailure');

const TIMEOUT_SECONDS = 10;

/**
 * An event's entry. On Windows the shell may be Git Bash or PowerShell, which quote differently, so there the program
 * is started without one. Elsewhere the shell covers for a Memoscope that has gone, and says so at the start.
 */
export function hookGroup(
  event: HookEventName,
  { node, script, dataDir, managedDir }: Installation,
  platform: NodeJS.Platform,
  brokenMessage: string,
) {
  const args = [script, 'hook', '--data-dir', dataDir, '--managed-dir', managedDir];
  const fallback = event === 'SessionStart' ? ['echo', JSON.stringify({ systemMessage: brokenMessage })] : ['true'];
  const line = [[node, ...args], fallback].map((words) => words.map(shellQuoted).join(' ')).join(' || ');
  const start = platform === 'win32' ? { command: node, args } : { command: line };
  const matcher = MATCHERS[event];
  return { ...(matcher && { matcher }), hooks: [{ type: 'command', ...start, timeout: TIMEOUT_SECONDS }] };
}

/** What an entry of a `hooks` list runs, if `hookGroup` wrote it. Any other is the user's own. */
export function installationIn(hook: unknown): Installation | undefined {
  if (!isRecord(hook) || typeof hook.command !== 'string') return undefined;
  const words = Array.isArray(hook.args) ? [hook.command, ...hook.args] : shellCommands(hook.command)[0]?.words;
  const [node = '', script = '', name, dataFlag, dataDir, managedFlag, managedDir] = words?.map(String) ?? [];
  const isOurs =
    /[\\/]cli\.js$/.test(script) && [name, dataFlag, managedFlag].join() === 'hook,--data-dir,--managed-dir';
  return isOurs && dataDir && managedDir ? { node, script, dataDir, managedDir } : undefined;
}

/** Memoscope's hooks for one event in a settings file's data, each with the tools that it runs for. */
function entriesFor(settings: Record<string, unknown>, event: HookEventName) {
  const groups = isRecord(settings.hooks) ? settings.hooks[event] : undefined;
  return (Array.isArray(groups) ? groups : [])
    .filter(isRecord)
    .flatMap(({ matcher, hooks }) =>
      (Array.isArray(hooks) ? hooks : [])
        .flatMap((hook) => installationIn(hook) ?? [])
        .map((copy) => ({ copy, matcher })),
    );
}

export const installedFor = (settings: Record<string, unknown>, event: HookEventName): Installation[] =>
  entriesFor(settings, event).map(({ copy }) => copy);

/** Whether the hooks run for every event and tool that this release wants them for. */
export const areCurrent = (settings: Record<string, unknown>): boolean =>
  HOOK_EVENTS.every((event) => entriesFor(settings, event).some(({ matcher }) => matcher === MATCHERS[event]));
