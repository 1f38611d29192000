// Gives Claude Code right and wrong values for each key in lib/loader/settings-keys.json, and notes which mistakes
// make it drop a settings file. To follow a new key, add its documented type there and run this with --write.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { KEYS, type Mistake } from '../lib/loader/settings-keys';
import { rightValues, settingsWith, wrongValues } from './record-keys/samples';
import { refusedAmong, refusedFiles } from './record-keys/trials';
import { claudeToRecord } from './record-program';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, only: { type: 'string', default: '' } },
});
const { program, version } = claudeToRecord(positionals[0]);
const keys = Object.entries(KEYS).filter(([key]) => new RegExp(values.only).test(key));

const right = keys.flatMap(([key]) => rightValues(key).map((value) => settingsWith(key, value)));
const misdescribed = await refusedAmong(program, right);
for (const settings of misdescribed) console.log(`Listed as right, but refused: ${JSON.stringify(settings)}`);

const wrong = keys.flatMap(([key]) => wrongValues(key).map((each) => ({ key, ...each })));
const refused = await refusedFiles(
  program,
  wrong.map(({ key, value }) => settingsWith(key, value)),
);
const trials = wrong.map((trial, at) => ({ ...trial, refused: refused[at] }));

let changed = 0;
for (const [key, facts] of keys) {
  const own = trials.filter((trial) => trial.key === key);
  const seen = (outcome: boolean): Set<Mistake> =>
    new Set(own.filter((trial) => trial.refused === outcome).map(({ mistake }) => mistake));
  // A mistake counts only if every example of it was refused.
  const refuses = [...seen(true)].filter((mistake) => !seen(false).has(mistake));
  for (const { value } of own.filter((trial) => !trial.refused && seen(true).has(trial.mistake)))
    console.log(`Listed as wrong, but taken: ${key} = ${JSON.stringify(value)}`);
  if (refuses.join() === facts.refuses.join()) continue;
  console.log(`${key}: refuses [${refuses}], before [${facts.refuses}]`);
  facts.refuses = refuses;
  changed += 1;
}

if (values.write) {
  // Biome keeps an object on one line only if it starts out on one.
  const rows = Object.entries(KEYS).map(([key, facts]) => `${JSON.stringify(key)}: ${JSON.stringify(facts)}`);
  const file = fileURLToPath(new URL('../lib/loader/settings-keys.json', import.meta.url));
  fs.writeFileSync(file, `{\n"claudeCode": "${version}",\n"keys": {\n${rows.join(',\n')}\n}\n}\n`);
  execFileSync('npx', ['biome', 'format', '--write', file]);
}
console.log(
  `${changed} of ${keys.length} keys changed on Claude Code ${version}, by ${right.length} right and ${wrong.length} wrong values.`,
);
process.exitCode = changed + misdescribed.length > 0 ? 1 : 0;
