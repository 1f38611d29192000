// The baseline: one Node process that only stats and reads every memory file. Usage: floor.mjs HOME
import fs from 'node:fs';
import path from 'node:path';

const stores = path.join(process.argv[2] ?? '', '.claude/projects');
let files = 0;
let characters = 0;
for (const store of fs.readdirSync(stores)) {
  const folder = path.join(stores, store, 'memory');
  for (const name of fs.readdirSync(folder)) {
    const file = path.join(folder, name);
    if (!fs.statSync(file).isFile()) continue;
    characters += fs.readFileSync(file, 'utf8').length;
    files += 1;
  }
}
console.log(`${files} files, ${characters} characters`);
