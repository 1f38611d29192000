import fs from 'node:fs';
import path from 'node:path';
import { auditChange } from '@/lib/audit/change';
import { scratch, workspaceIn } from './scratch';

/** Texts by their paths in the repository. `null` removes a file or folder. */
type Files = Record<string, string | null>;

export const scoped = (pattern: string, body = 'Validate every input.') =>
  `---\npaths:\n  - "${pattern}"\n---\n\n${body}\n`;

/** About `tokens` tokens of text, in lines that all differ. */
export const prose = (tokens: number, word = 'service') =>
  Array.from(
    { length: tokens / 20 },
    (_, at) => `- The ${word} number ${at} keeps its own queue and answers every call in the order of arrival.\n`,
  ).join('');

/** A repository with `base` on main, and `change` left uncommitted on a branch from it. */
export function changeIn(base: Files, change: Files = {}) {
  const place = scratch();
  let day = 0;
  const edit = (files: Files) => {
    for (const [name, text] of Object.entries(files)) {
      if (text === null) fs.rmSync(place.at(`app/${name}`), { recursive: true });
      else place.write(`app/${name}`, text);
    }
  };
  const git = (...args: string[]) => {
    const date = new Date(Date.UTC(2026, 0, ++day, 12)).toISOString();
    return place.git('app', args, { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }).trim();
  };
  const commit = (files: Files = {}) => {
    edit(files);
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '-q', '-b', 'main');
  commit(base);
  git('switch', '-q', '-c', 'work');
  edit(change);
  const audit = (ref = 'main', cwd = place.cwd) => auditChange(workspaceIn(place, { cwd }), ref);
  return {
    ...place,
    place,
    edit,
    git,
    commit,
    audit,
    /** The new errors and warnings, each as `rule file:line`. */
    faults: async (ref = 'main', cwd = place.cwd) =>
      (await audit(ref, cwd)).findings
        .filter(({ level }) => level !== 'note')
        .map(({ rule, path: file, line }) => `${rule} ${path.relative(cwd, file)}:${line}`)
        .sort(),
  };
}
