// Collects the licences of the packages that the built program can contain.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './stamps.mjs';

/** These only build, check or test. */
const TOOLS =
  /^(?:@types\/|@biomejs\/|@playwright\/|@axe-core\/|@tailwindcss\/|(?:typescript|vitest|esbuild|tsx|fast-check)$)/;

/** @param {string} file */
export function writeNotices(file) {
  /** @type {Map<string, string>} */
  const notices = new Map();
  const visit = (/** @type {string} */ name, /** @type {string} */ from) => {
    const folder = [from, root]
      .map((each) => path.join(each, 'node_modules', name))
      .find((each) => fs.existsSync(each));
    if (!folder || notices.has(folder) || TOOLS.test(name)) return;
    const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const texts = fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(?:licen[cs]e|notice)/i.test(entry.name))
      .map((entry) => fs.readFileSync(path.join(folder, entry.name), 'utf8').trim());
    notices.set(folder, [`${name} ${manifest.version} (${manifest.license ?? 'see its text'})`, ...texts].join('\n\n'));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) visit(dependency, folder);
  };
  for (const name of Object.keys(JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8')).devDependencies))
    visit(name, root);
  fs.writeFileSync(file, `${[...notices.values()].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
