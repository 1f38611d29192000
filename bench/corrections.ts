// Commits in which an owner corrected a line of instructions, each audited as if the owner had forgotten that file.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Finding } from '../lib/audit/types';
import type { Evidence } from '../lib/evidence/references/types';
import { moveTo } from './corpus';
import corpus from './corpus.json' with { type: 'json' };
import type { Subject } from './subject';

type Correction = (typeof corpus.corrections)[number];

/** The owner's commit without its change to the one file. */
function forgetful(project: string, { fix, file }: Correction): string {
  const git = (args: string[], more = {}): string =>
    spawnSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
      cwd: project,
      env: { ...process.env, GIT_INDEX_FILE: path.join(project, '.git/forgetful'), ...more },
      encoding: 'utf8',
    }).stdout.trim();
  const [mode, , blob] = git(['ls-tree', `${fix}^`, '--', file]).split(/\s/);
  git(['read-tree', fix]);
  git(['update-index', '--cacheinfo', `${mode},${blob},${file}`]);
  const date = git(['log', '-1', '--format=%cI', fix]);
  const tree = git(['write-tree', '--missing-ok']);
  return git(['commit-tree', tree, '-p', `${fix}^`, '-m', 'Work'], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
}

/** Whether the old line has a warning that the correction ends. It leaves the project at that correction. */
export function isFound({ home, output }: Subject, correction: Correction): boolean {
  const project = path.join(home, 'work', correction.repo);
  const warnings = (commit: string, line: number): string[] => {
    moveTo(project, commit);
    const file = fs.realpathSync(path.join(project, correction.file));
    const findings: (Finding & { evidence?: Evidence })[] = JSON.parse(
      output('audit', '--json', '--cwd', project),
    ).findings;
    return findings
      .filter(
        (each) =>
          each.level !== 'note' &&
          [each, ...each.related].some((at) => at.line === line && fs.realpathSync(at.path) === file),
      )
      .map(({ rule, evidence, message }) => `${rule} ${evidence?.was ?? message}`);
  };
  const before = warnings(forgetful(project, correction), correction.line);
  const after = before.length > 0 ? warnings(correction.fix, correction.fixedLine) : [];
  return before.some((warning) => !after.includes(warning));
}
