import fs from 'node:fs';
import path from 'node:path';
import { MEMORY } from './layout';
import { note } from './memory';
import { editing } from './plans';

/** Texts by their paths. `null` removes a file or folder. */
type Changes = Record<string, string | null>;

/** Noon on a day of 2026, written as MM-DD. */
export const noonOn = (day: string) => new Date(`2026-${day}T12:00:00Z`);

/** A project whose history a test writes, commit by commit. Today is 15 June 2026. */
export function withHistory() {
  const app = editing({}, { now: () => noonOn('06-15').getTime() });
  const change = (changes: Changes, folder = 'app') => {
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) fs.rmSync(app.at(`${folder}/${name}`), { recursive: true });
      else app.write(`${folder}/${name}`, text);
    }
  };
  const gitOn = (day: string, args: string[], folder = 'app') => {
    const date = noonOn(day).toISOString();
    return app.git(folder, args, { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }).trim();
  };
  /** One rule's findings, after a press of Refresh. */
  const find = async (rule = 'outdated-reference') => {
    await app.post('refresh');
    return (await app.get('audit', { project: app.project, rule, limit: 1000 })).body.findings;
  };
  return {
    ...app,
    change,
    gitOn,
    find,
    /** Commits the changes, and gives the commit's id. */
    commit(day: string, changes: Changes, folder = 'app') {
      if (!fs.existsSync(app.at(`${folder}/.git`))) app.git(folder, ['init', '-q', '-b', 'main']);
      change(changes, folder);
      app.git(folder, ['add', '-A']);
      gitOn(day, ['commit', '-q', '--allow-empty', '-m', 'Change'], folder);
      return app.git(folder, ['rev-parse', 'HEAD']).trim();
    },
    /** Writes a note outside git, with that day as its file's time. Its body starts on line 7. */
    remember(day: string, body: string, name = 'subject') {
      app.write(`${MEMORY}/${name}.md`, note(name, body));
      fs.utimesSync(app.inMemory(`${name}.md`), noonOn(day), noonOn(day));
    },
    /** Each warning as `file:line was`, with ` → now` for a rename. */
    warnings: async () =>
      (await find())
        .filter(({ level }) => level === 'warning')
        .map(({ path: file, line, evidence: { was, now } }) =>
          [`${path.basename(file)}:${line} ${was}`, now ?? []].flat().join(' → '),
        )
        .sort(),
  };
}
