import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '../support/cli';
import { note } from '../support/memory';
import { scratch } from '../support/scratch';
import { startServer } from '../support/server';

const VALUE = 'Xk2pq9Lm77';
const BODIES = [`Staging takes ${VALUE} too.`, 'The move is due by 2020-03-05.', `DB password: ${VALUE}`];

test("a first launch with many projects comes to the command's findings, and quotes no secret on the way", async () => {
  const names = Array.from({ length: 18 }, (_, at) => `shop${at}`);
  const files = names.flatMap((name, at) => [
    [`${name}/README.md`, name],
    [`home/.claude/projects/{slug}-${name}/memory/MEMORY.md`, '- [Gone](gone.md)\n'],
    [`home/.claude/projects/{slug}-${name}/memory/fact.md`, note('fact', BODIES[at] ?? `Shop ${at} opens late.`)],
  ]);
  const projects = Object.fromEntries(names.map((name) => [`{root}/${name}`, {}]));
  const place = scratch({ files: { ...Object.fromEntries(files), 'home/.claude.json': { json: { projects } } } });
  const idsOf = ({ findings }) => findings.map(({ id }) => id).sort();
  const ofCommand = JSON.parse((await runCli(place, ['audit', '--all', '--json'])).stdout);
  expect(ofCommand.findings.filter(({ rule }) => rule === 'secret')).toHaveLength(2);
  fs.rmSync(place.dataDir, { recursive: true });

  const server = await startServer(place);
  onTestFinished(() => server.stop());
  const answers = [];
  await vi.waitFor(
    async () => {
      answers.push(await server.api('audit?limit=1000'));
      expect(idsOf(answers.at(-1))).toEqual(idsOf(ofCommand));
    },
    { timeout: 20_000 },
  );
  expect(JSON.stringify(answers)).not.toContain(VALUE);
});
