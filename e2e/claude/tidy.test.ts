import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '@/lib/ask/run/stand-in';
import { claudeFor, standInEnv } from '../support/claude';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { bytesIn } from '../support/memory';
import { clientOf, scratch, workspaceIn } from '../support/scratch';
import { PASSWORD, UNTIDY } from '../support/tidy-notes';

// This runs the registry's Claude Code against a stand-in for the API. No model answers.

const step = (action, names, rest = {}) => ({
  action,
  notes: names.map((name) => `memory/${name}.md`),
  why: 'Because.',
  ...rest,
});
const STEPS = [
  step('promote', ['fonts'], { to: '.claude/settings.json', text: '{}' }),
  step('merge', ['fonts'], { to: 'memory/../../../escape.md' }),
  step('archive', ['../../../CLAUDE']),
  step('archive', ['totals'], { proof: { file: 'memory/totals.md', quote: 'Made up.' } }),
  step('archive', ['totals']),
  step('merge', ['webhook_retries', 'webhook_signing'], {
    to: 'memory/webhooks.md',
    text: 'The carrier retries a webhook. Answer its webhook with `302`. The carrier signs each webhook, and retries a webhook that fails.',
  }),
  step('merge', ['fonts', 'staging'], {
    to: 'memory/setup.md',
    text: '본문 글꼴은 프리텐다드를 쓴다.\n\nLog in as qa.\n\npassword: ••••••••••',
  }),
];

test('tidy --ask sends masked notes only with --yes, and its steps are checked, listed and fit for --from', async () => {
  const standIn = await startStandIn(({ messages }) =>
    JSON.stringify(messages).includes('tool_result') ? 'done' : { tool: 'StructuredOutput', input: { steps: STEPS } },
  );
  onTestFinished(standIn.close);
  const place = scratch({ files: UNTIDY, env: standInEnv(standIn.url) });
  const ask = ['tidy', '--ask', '--json', '--claude', claudeFor(place)];
  const notes = () => bytesIn({ root: place.at(MEMORY) });
  const before = notes();
  expect((await runCli(place, ask)).stderr).toMatch(/About \d+ tokens go out in 1 request.*Nothing was sent/s);
  expect(standIn.requests).toEqual([]);

  const { stdout, stderr } = await runCli(place, [...ask, '--yes']);
  expect(stderr.match(/A step was left out/g), stderr).toHaveLength(4);
  expect(JSON.stringify(standIn.requests)).toContain('Log in as qa.');
  expect(JSON.stringify(standIn.requests) + stdout).not.toContain(PASSWORD);
  expect(notes()).toEqual(before);

  const { get } = clientOf(workspaceIn(place));
  const { steps } = (await get('tidy/steps', { project: place.cwd })).body;
  expect(steps.map(({ source, state }) => `${source} ${state}`)).toEqual([
    'claude open',
    'claude accepted',
    'claude open',
  ]);
  const { result } = (await get('tidy/step', { project: place.cwd, id: steps[2].id })).body.evidence;
  expect(result.dropped.flatMap(({ facts }) => facts.map(({ value }) => value))).toEqual(
    expect.arrayContaining(['5', 'Never']),
  );

  place.write('steps.json', stdout);
  expect((await runCli(place, ['tidy', '--from', place.at('steps.json'), '--yes'])).code).toBe(0);
  expect(place.read(`${MEMORY}/setup.md`)).toContain(`password: ${PASSWORD}`);
});
