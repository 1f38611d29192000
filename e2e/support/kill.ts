import fs from 'node:fs';

/**
 * Runs `work` as if its process were killed just before the write with the number `at`, or the first one to a path
 * that matches it: from then on every write fails, so nothing is tidied up. It costs no process and no stale lock.
 */
export async function killedAt(at: number | RegExp, work: () => Promise<unknown>) {
  const names = ['writeFileSync', 'renameSync', 'linkSync', 'rmSync', 'unlinkSync'];
  const real = Object.fromEntries(names.map((name) => [name, fs[name]]));
  let [count, isDead] = [0, false];
  for (const name of names)
    fs[name] = (...args) => {
      const paths = args.slice(0, name === 'writeFileSync' ? 1 : 2).join('\n');
      if (/memory|journal|plans|agreed/.test(paths)) isDead ||= at instanceof RegExp ? at.test(paths) : ++count === at;
      if (isDead) throw new Error('Killed');
      return real[name](...args);
    };
  try {
    await work().catch((error) => isDead || Promise.reject(error));
  } finally {
    Object.assign(fs, real);
  }
  return isDead;
}
