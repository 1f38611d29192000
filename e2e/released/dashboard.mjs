import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a released build's dashboard, and returns calls to its routes. */
export async function dashboard(cli, env, project) {
  const server = spawn(process.execPath, [...cli, '--no-open', '--port', '0'], { env });
  process.on('exit', () => server.kill());
  const address = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);
  const headers = { authorization: `Bearer ${address.searchParams.get('token')}` };
  async function call(route, init) {
    const response = await fetch(`${address.origin}/api/${route}`, { headers, ...init });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }
  return {
    get: (route, query = {}) => call(`${route}?${new URLSearchParams({ project, ...query })}`),
    post: (route, body) => call(route, { method: 'POST', body: JSON.stringify(body) }),
    stop: () => server.kill() && once(server, 'exit'),
  };
}
