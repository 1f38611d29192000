// Usage: npm run bench [-- speed scaling transcripts readers hooks]. docs/performance.md has the method.
import os from 'node:os';
import { hooks } from './hooks';
import { readers } from './readers';
import { scaling } from './scaling';
import { speed } from './speed';
import { transcripts } from './transcripts';

const PARTS = new Map(Object.entries({ speed, scaling, transcripts, readers, hooks }));

const names = process.argv.length > 2 ? process.argv.slice(2) : ['speed', 'scaling'];
console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
for (const name of names) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  console.log(`\n${name}`);
  await part();
}
