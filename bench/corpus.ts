// A scratch home of public repositories with their history. They are their owners' work: nothing of theirs is run.
import assert from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import corpus from './corpus.json' with { type: 'json' };
import { storeOf } from './make-home';
import { type Subject, subjectOf } from './subject';

type Source = (typeof corpus.sources)[number];

const git = (cwd: string, ...args: string[]): string =>
  execFileSync('git', ['-c', 'core.quotepath=off', ...args], { cwd, maxBuffer: 2 ** 30, encoding: 'utf8' });

function checkOut({ repo, commit }: Source, project: string): void {
  const clones = process.env.MEMOSCOPE_CLONES;
  assert(clones, 'Set MEMOSCOPE_CLONES to a folder that has a clone of each repository at OWNER+NAME/repo.');
  const clone = git(path.resolve(clones, repo.replace('/', '+'), 'repo'), 'rev-parse', '--absolute-git-dir').trim();
  fs.mkdirSync(project, { recursive: true });
  git(project, 'init', '-q', '-b', 'main');
  fs.writeFileSync(path.join(project, '.git/objects/info/alternates'), path.join(clone, 'objects'));
  if (fs.existsSync(`${clone}/shallow`)) fs.copyFileSync(`${clone}/shallow`, `${project}/.git/shallow`);
  moveTo(project, commit);
}

export function moveTo(project: string, commit: string): void {
  git(project, 'update-ref', 'HEAD', commit);
  git(project, 'read-tree', '--reset', 'HEAD');
  git(project, 'clean', '-ffdxq');
  spawnSync('git', ['checkout-index', '-afu'], { cwd: project });
  // A clone may lack its largest files, which only have to exist.
  for (const file of git(project, 'ls-files', '-dz').split('\0').filter(Boolean)) {
    fs.mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    fs.writeFileSync(path.join(project, file), '');
  }
}

/** Gives each Markdown file the time of its last commit, as it would have on its owner's disk. */
function dateByCommits(project: string): void {
  const log = git(
    project,
    'log',
    '--reverse',
    '--no-renames',
    '--name-only',
    '--format=%x01%ct',
    '--',
    '*.md',
    '*.mdc',
  );
  for (const [time, ...files] of log.split('\x01').map((commit) => commit.split('\n').filter(Boolean))) {
    const present = files.map((file) => path.join(project, file)).filter((file) => fs.existsSync(file));
    for (const file of present) fs.utimesSync(file, Number(time), Number(time));
  }
}

/** A repository that publishes its auto memory has it copied to where Claude Code keeps it. */
export function corpusHome(
  sources: readonly Source[] = corpus.sources.filter(({ setAside }) => !setAside),
): Promise<Subject> {
  return subjectOf((home) => {
    const projects = sources.map((source) => {
      const project = path.join(home, 'work', path.basename(source.repo));
      checkOut(source, project);
      dateByCommits(project);
      const memory = path.join(storeOf(home, project), 'memory');
      if (source.memory)
        fs.cpSync(path.join(project, source.memory), memory, { recursive: true, preserveTimestamps: true });
      return project;
    });
    const known = Object.fromEntries(projects.map((project) => [project, {}]));
    fs.writeFileSync(path.join(home, '.claude.json'), JSON.stringify({ projects: known }));
    return projects[0] ?? home;
  });
}
