import type { Translate } from '../i18n/message';
import { entriesAtStart, textOf, tokensOfEntries } from '../loader/entry';
import { CLAUDE_CODE_VERSION, type Context, type Entry } from '../loader/types';
import { describeEntry, describeFault } from './entry';

/** What Claude Code loads, as `resolve --json` and the route give it. */
export function describeContext(context: Context, t: Translate, textFor: (entry: Entry) => string = textOf) {
  const sent = (entry: Entry) => ({
    path: entry.path,
    layer: entry.layer,
    text: textFor(entry),
    truncated: entry.status === 'truncated',
  });
  return {
    claudeCode: CLAUDE_CODE_VERSION,
    cwd: context.cwd,
    tokens: tokensOfEntries(entriesAtStart(context)),
    startup: context.startup.map(sent),
    systemPrompt: context.systemPrompt.map(sent),
    onTouch: context.onTouch.map(sent),
    files: context.entries.map((entry) => describeEntry(entry, t)),
    settingsFaults: context.settings.files.flatMap((file) =>
      file.faults.map((fault) => ({ path: file.path, line: fault.line, message: describeFault(fault, file.scope, t) })),
    ),
  };
}
