import { findRepository } from '../../loader/repository';
import { needsIgnoring } from '../../projects/git-ignore';
import { startOf } from '../places';
import type { Rule } from '../rule';

/** `root` is the checkout. A tracked file also needs `git rm --cached`. */
export const localFileNotIgnored: Rule<{ root: string; tracked: boolean }> = {
  level: 'warning',
  offers: [],

  async find({ files, disk, probe, git }) {
    const locals = files.filter(
      ({ layer, path, reason }) =>
        layer === 'local' && disk.path.basename(path) === 'CLAUDE.local.md' && reason !== 'wrong-place',
    );
    const checks = locals.map(async (file) => {
      const root = findRepository(disk, disk.path.dirname(file.path))?.root;
      if (!root) return [];
      // Read so that a change of what git tracks is noticed on a refresh.
      probe.locate(disk.path.join(root, '.git', 'index'));
      const name = disk.relative(root, file.path);
      const isListed = !needsIgnoring(disk, file.path);
      const tracked = Boolean(await git(root, ['--literal-pathspecs', 'ls-files', '--', name]));
      // Git also knows the person's own ignore file. Where git fails, the repository's ignore files alone decide.
      if (!tracked && (isListed || (await git(root, ['check-ignore', '--', `./${name}`])))) return [];
      return { ...startOf(file), key: String(tracked), values: { tracked: String(tracked) }, data: { root, tracked } };
    });
    return (await Promise.all(checks)).flat();
  },

  repair({ findings: [{ data }], tools }) {
    tools.ignoreInGit();
    if (data.tracked) tools.note('repairNote.tracked');
  },
};
