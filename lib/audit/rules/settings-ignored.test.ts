import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test.each([
  ['{\n  "autoMemoryEnabled": false,\n}', ['trailing-comma']],
  ['{ // off\n "autoMemoryEnabled": false }', ['comment']],
  ['{ "attribution": false, "aKeyOfTomorrow": 1, "theme": 5 }', []],
  ['{ "env": { "CLAUDE_CODE_SIMPLE": "1", "CLAUDE_CODE_PROJECT_DIR_NAME": "a" } }', ['variable', 'dir-name']],
  ['{ "autoMemoryDirectory": "notes" }', ['directory']],
  ['{ "claudeMdExcludes": ["docs/CLAUDE.md"] }', ['excludes']],
  ['{ "claudeMdExcludes": ["**/docs/CLAUDE.md"] }', []],
])('%j', async (text, faults) => {
  expect(
    (await audit('settings-ignored', { 'app/.claude/settings.json': text })).findings.map(({ data }) => data.fault),
  ).toEqual(faults);
});

test.each([
  [{ sandbox: { enabled: 'false' } }, 'sandbox.enabled on line 3', 'Write true or false'],
  [{ autoUpdatesChannel: 'beta' }, 'autoUpdatesChannel on line 2', '"stable"'],
  [
    { hooks: { PreToolUse: [{ hooks: [{ type: 'command' }] }] } },
    'hooks.PreToolUse[0].hooks[0] on line 6',
    '“command”',
  ],
])('a refused value is named with its line and what to write: %j', async (settings, place, advice) => {
  const { findings } = await audit('settings-ignored', {
    'app/.claude/settings.json': JSON.stringify(settings, null, 2),
  });
  expect(findings.map(({ message }) => [message.includes(place), message.includes(advice)])).toEqual([[true, true]]);
});
