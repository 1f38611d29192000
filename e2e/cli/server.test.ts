import { once } from 'node:events';
import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_REQUEST_BYTES } from '@/lib/http/handle';
import { runCli } from '../support/cli';
import { OVERGROWN } from '../support/memory';
import { open, scratch } from '../support/scratch';
import { startServer } from '../support/server';

async function serving(args?: string[], files = { 'app/CLAUDE.md': 'Text.\n' }) {
  const place = scratch({ files });
  const server = await startServer(place, args);
  onTestFinished(async () => {
    await server.stop();
  });
  /** With Node's own client, since `fetch` does not let a caller set `Host`. */
  const ask = async (route: string, headers = {}, method = 'GET') => {
    const [response] = await once(http.request(new URL(route, server.address), { method, headers }).end(), 'response');
    response.resume();
    return response as http.IncomingMessage;
  };
  return { place, ...server, ask, bearer: { authorization: `Bearer ${server.token}` } };
}

test('nothing is served without the token, or to a foreign host or origin', async () => {
  const { ask, bearer, address } = await serving();
  const statusOf = async (...args: Parameters<typeof ask>) => (await ask(...args)).statusCode;
  expect(address.hostname).toBe('127.0.0.1');
  for (const route of ['/', '/layers', '/icon.svg', '/api/projects', '/api/events', '/?token=wrong'])
    expect(await statusOf(route), route).toBe(401);
  for (const route of ['/', '/api/projects'])
    expect([await statusOf(route, bearer), await statusOf(route, { ...bearer, host: 'evil.example' })]).toEqual([
      200, 403,
    ]);
  expect(await statusOf('/api/refresh', { ...bearer, origin: 'http://127.0.0.1:1' }, 'POST')).toBe(403);
  expect(await statusOf('/api/refresh', { ...bearer, origin: address.origin }, 'POST')).toBe(200);
});

test('the first visit sets a cookie that is not the token and allows only reading', async () => {
  const { ask, token } = await serving();
  const { headers } = await ask(`/?token=${token}`);
  const [set] = headers['set-cookie'] as string[];
  expect(set).toMatch(/HttpOnly; SameSite=Strict/);
  expect(set).not.toContain(token);
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  const cookie = set.split(';')[0];
  expect([
    (await ask('/api/projects', { cookie })).statusCode,
    (await ask('/api/refresh', { cookie }, 'POST')).statusCode,
  ]).toEqual([200, 403]);
});

test('a second dashboard moves to a free port and keeps the token, and Ctrl-C ends it with a stream open', async () => {
  const first = await serving([]);
  const second = await startServer(first.place, []);
  await fetch(new URL('/api/events', second.address), { headers: first.bearer });
  expect(await second.stop()).toBe(0);
  expect([second.token, second.address.port === first.address.port]).toEqual([first.token, false]);
});

test('a request past the size limit is refused', async () => {
  const { status } = await open().post('plan/preview', { request: 'x'.repeat(MAX_REQUEST_BYTES) });
  expect(status).toBe(413);
});

test('the CLI and a dashboard write at the same time', async () => {
  const { place, api } = await serving(undefined, { ...OVERGROWN, 'app/CLAUDE.md': 'Text.\n' });
  const rules = Array.from({ length: 12 }, (_, at) => `r${at}`);
  const [repair, snapshot] = await Promise.all([
    runCli(place, ['repair', 'index-over-limit', '--yes']),
    runCli(place, ['snapshot']),
    (async () => {
      for (const name of rules)
        await api('plan/apply', { request: { kind: 'createRule', project: place.cwd, name, text: name } });
    })(),
  ]);
  expect([repair.code, snapshot.code]).toEqual([0, 0]);
  await expect
    .poll(async () => (await api('history')).events.filter(({ undoable }) => undoable).length)
    .toBe(rules.length + 1);
});
