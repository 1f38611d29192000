// Remembers what a step was last run on, so that `npm start` repeats only what is out of date.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(fileURLToPath(import.meta.url), '../..');

/**
 * A hash of the given files and folders, tests left out.
 * @param {string[]} names
 */
export function fingerprint(names) {
  const hash = createHash('sha256');
  const add = (/** @type {string} */ name) => {
    const file = path.join(root, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const child of fs.readdirSync(file).sort()) add(path.join(name, child));
    else if (stats && !/\.test\.tsx?$/.test(name)) hash.update(name).update(fs.readFileSync(file));
  };
  names.forEach(add);
  return hash.digest('hex');
}

/**
 * Runs `step` unless it last succeeded with the same fingerprint.
 * @param {string} stampName
 * @param {string} current
 * @param {() => unknown} step
 */
export async function whenChanged(stampName, current, step) {
  const stamp = path.join(root, stampName);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === current) return;
  fs.rmSync(stamp, { force: true });
  await step();
  fs.mkdirSync(path.dirname(stamp), { recursive: true });
  fs.writeFileSync(stamp, current);
}
