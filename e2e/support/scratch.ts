import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { Guard } from '../../lib/http/guard';
import { handleApi } from '../../lib/http/handle';
import { Workspace, type WorkspaceOptions } from '../../lib/workspace/workspace';
import { scratchRoot } from './cli';
import { type Layout, layOut, type Scratch } from './layout';

const TOKEN = 't'.repeat(32);
const HOST = '127.0.0.1:4000';

/** Writes a layout to a folder that is removed when the unit test ends. */
export function scratch(layout: Layout = {}) {
  const root = scratchRoot();
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  return layOut(layout, root);
}

/** Stands in for the dashboard's pool. As between threads, a task takes and gives copies. */
export const copyingPool = {
  prepare() {},
  run: async (task, input) => structuredClone(await task.run(structuredClone(input))),
};

export function workspaceIn(place: Scratch, options: Partial<WorkspaceOptions> = {}, pool = undefined) {
  const { home, env, managedDir, cwd, addDirs, dataDir } = place;
  const machine = { platform: process.platform, home, env, managedDir };
  return new Workspace({ machine, cwd, addDirs, dataDir, readOnly: false, now: Date.now, ...options }, { pool });
}

/** Calls a workspace's routes without a server. With `masked`, requests carry the cookie in place of the token. */
export function clientOf(workspace: Workspace, { masked = false } = {}) {
  const guard = new Guard(TOKEN, 4000);
  const headers = {
    host: HOST,
    ...(masked ? { cookie: guard.setCookieHeader().split(';')[0] } : { authorization: `Bearer ${TOKEN}` }),
  };
  const send = async (url: string, init = {}) => {
    const response = await handleApi(new Request(`http://${HOST}/api/${url}`, { headers, ...init }), workspace, guard);
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('application/json');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(bytes.toString()) : bytes.toString(),
    };
  };
  const pairs = (query) =>
    Object.entries(query).flatMap(([key, value]) => [value].flat().map((each) => [key, String(each)]));
  return {
    get: (name: string, query = {}) => send(`${name}?${new URLSearchParams(pairs(query))}`),
    post: (name: string, body = {}) => send(name, { method: 'POST', body: JSON.stringify(body) }),
  };
}

/** A scratch layout with a workspace on it and a client for its routes. Nothing is watched: call `touched`. */
export function open(layout: Layout = {}, options: Partial<WorkspaceOptions> = {}) {
  const place = scratch(layout);
  const workspace = workspaceIn(place, options, copyingPool);
  return { ...place, workspace, ...clientOf(workspace) };
}
