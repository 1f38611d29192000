// Several machines that share one bare repository. Each has its own home, its own data folder and its own clone.

import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { runSync } from '../../lib/sync/sync';
import { runCli } from './cli';
import { type Layout, MEMORY } from './layout';
import { clientOf, copyingPool, scratch, workspaceIn } from './scratch';

export const CLONE = [
  ['app', 'init', '-q'],
  ['app', 'remote', 'add', 'origin', 'git@example.com:acme/shop.git'],
];

export function machineOn(remote: string, name: string, layout: Layout = {}) {
  const settings = { 'data/sync.json': JSON.stringify({ remote, machine: name }) };
  const place = scratch({ git: CLONE, ...layout, files: { ...settings, ...layout.files } });
  const at = (file: string) => place.at(`${MEMORY.replace('-app/', `-${path.basename(place.cwd)}/`)}/${file}`);
  // A workspace for each request sees what the test has written meanwhile.
  const client = () => clientOf(workspaceIn(place, {}, copyingPool));
  const post = async (route: string, input = {}) => {
    const { status, body } = await client().post(route, input);
    expect(status, body.error).toBe(200);
    return body;
  };
  const names = () =>
    fs.existsSync(at(''))
      ? fs
          .readdirSync(at(''), { recursive: true, encoding: 'utf8' })
          .filter((file) => fs.lstatSync(at(file)).isFile())
          .sort()
      : [];
  return {
    ...place,
    client,
    /** As the hooks start it. */
    syncUnwatched: () => runSync(workspaceIn(place), { isAutomatic: true }),
    post,
    inMemory: at,
    project: () => place.cwd,
    /** Renames the project's folder, which strands its memory. Returns the old path. */
    move(to: string) {
      const from = place.cwd;
      place.cwd = place.at(to);
      fs.renameSync(from, place.cwd);
      return from;
    },
    /** Copies a folder now. The result puts the copy back, with or without the times of its files. */
    backUp(folder: () => string) {
      const copy = fs.mkdtempSync(place.at('backup-'));
      fs.cpSync(folder(), copy, { recursive: true, preserveTimestamps: true });
      return (preserveTimestamps = false) => {
        fs.rmSync(folder(), { recursive: true, force: true });
        fs.cpSync(copy, folder(), { recursive: true, preserveTimestamps });
      };
    },
    names,
    sync: (input = {}) => post('sync/run', input),
    cli: (...args: string[]) => runCli(place, ['sync', ...args]),
    apply: (request) => post('plan/apply', { request: { project: place.cwd, ...request } }),
    text: (file: string) => fs.readFileSync(at(file), 'utf8'),
    put: (file: string, text: string) => place.write(at(file), text),
    change: (file: string, edit: (text: string) => string) =>
      place.write(at(file), edit(fs.readFileSync(at(file), 'utf8'))),
    memory: () => Object.fromEntries(names().map((file) => [file, fs.readFileSync(at(file), 'utf8')])),
  };
}

export function bareRemote() {
  const place = scratch({ git: [['remote.git', 'init', '-q', '--bare', '-b', 'trunk']] });
  const git = (...args: string[]) => place.git('remote.git', ['-c', 'core.quotePath=false', ...args]);
  return {
    ...place,
    url: place.at('remote.git'),
    run: git,
    files: () =>
      git('ls-tree', '-r', '--name-only', 'trunk')
        .split('\n')
        .filter((name) => name.endsWith('.md')),
    /** Changes the remote as someone with a clone would. `edit` is given the project's folder in it. */
    byHand(edit: (folder: string) => void) {
      fs.rmSync(place.at('clone'), { recursive: true, force: true });
      place.git('', ['clone', '-q', 'remote.git', 'clone']);
      edit(path.join(place.at('clone/projects'), fs.readdirSync(place.at('clone/projects'))[0]));
      for (const args of [
        ['add', '-A'],
        ['commit', '-qm', 'By hand'],
        ['push', '-q'],
      ])
        place.git('clone', args);
    },
  };
}

/** Two machines that have synced the first one's files. */
export async function twoMachines(files: Layout['files']) {
  const remote = bareRemote();
  const [desk, laptop] = [machineOn(remote.url, 'desk', { files }), machineOn(remote.url, '노트북')];
  await desk.sync();
  await laptop.sync();
  return { remote, desk, laptop };
}
