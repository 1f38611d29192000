// Usage: npm run bench [-- PART...]. docs/performance.md has the parts and the method.

import os from 'node:os';
import { accuracy } from './accuracy';
import { daily } from './daily';
import { real, small } from './first-screens';
import { history, monorepo, sync } from './git';
import { hooks } from './hooks';
import { large } from './large';
import { readers } from './readers';
import { scaling, thousand } from './scaling';
import { commands, launch, requests } from './speed';
import { tidy } from './tidy';
import { transcripts } from './transcripts';

const SPEED = { commands, daily, launch, requests };
const PARTS = new Map(
  Object.entries({
    ...SPEED,
    large,
    scaling,
    thousand,
    transcripts,
    readers,
    hooks,
    history,
    monorepo,
    sync,
    tidy,
    small,
    real,
    accuracy,
  }),
);

const asked = process.argv.length > 2 ? process.argv.slice(2) : ['speed', 'scaling', 'thousand'];
const parts = asked
  .flatMap((name) => (name === 'speed' ? Object.keys(SPEED) : name))
  .map((name) => {
    const part = PARTS.get(name);
    if (!part) throw new Error(`There is no part "${name}". Choose from: speed, ${[...PARTS.keys()].join(', ')}.`);
    return { name, part };
  });
console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
for (const { name, part } of parts) {
  console.log(`\n${name}`);
  await part();
}
