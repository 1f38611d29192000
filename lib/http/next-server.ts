// Next serves the pages and routes. Loading it takes longer than all the rest of a launch, and holds up the thread
// meanwhile. So routes are answered without it until it is there, and it is loaded when a page or a quiet moment comes.
import fs from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type createNext from 'next';
import type { Bridge } from './bridge';

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Address {
  hostname: string;
  port: number;
}

async function loadNext(dir: string, address: Address): Promise<Handler> {
  const dev = process.env.NODE_ENV === 'development';
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1' });
  if (!dev) {
    // This is what the `server.js` of a standalone build does before it starts a server of its own.
    const { config } = JSON.parse(fs.readFileSync(path.join(dir, '.next/required-server-files.json'), 'utf8'));
    Object.assign(process.env, { NODE_ENV: 'production', __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config) });
    process.chdir(dir);
  }
  const next: typeof createNext = createRequire(path.join(dir, 'package.json'))('next');
  const app = next({ dev, dir, ...address });
  await app.prepare();
  return app.getRequestHandler();
}

async function answerRoute(bridge: Bridge, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const closed = new AbortController();
  outgoing.on('close', () => outgoing.writableFinished || closed.abort());
  const init = {
    method: incoming.method,
    headers: Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]),
    body: incoming.method === 'POST' ? (Readable.toWeb(incoming) as ReadableStream) : undefined,
    duplex: 'half',
    signal: closed.signal,
  };
  const { status, headers, body } = await bridge.answer(new Request(`http://localhost${incoming.url}`, init));
  outgoing.writeHead(status, [...headers].flat());
  // It fails only where the caller has gone.
  await pipeline((body as AsyncIterable<Uint8Array> | null) ?? [], outgoing).catch(() => undefined);
}

/** Starts to listen. `dir` holds the pages. The function that it returns loads Next, if no request has yet. */
export async function listen(bridge: Bridge, dir: string, address: Address): Promise<() => Promise<unknown>> {
  let loading: Promise<Handler> | undefined;
  let isLoaded = false;
  const load = async (): Promise<Handler> => {
    loading ??= loadNext(dir, address);
    const handler = await loading;
    isLoaded = true;
    return handler;
  };
  const handle: Handler = async (request, response) => {
    const isRoute = request.url?.startsWith('/api/') && ['GET', 'POST'].includes(request.method ?? '');
    return isRoute && !isLoaded ? answerRoute(bridge, request, response) : (await load())(request, response);
  };
  const server = http.createServer((request, response) =>
    handle(request, response).catch((error) => {
      console.error(error);
      response.destroy();
    }),
  );
  await new Promise<void>((done, fail) => server.once('error', fail).listen(address.port, address.hostname, done));
  return async () => {
    await load();
    // Next reads its proxy and its route only for the first request, which should be none that somebody waits for.
    await new Promise((done) =>
      http.get({ ...address, path: '/api/none', agent: false }, (answer) => done(answer.resume())).on('error', done),
    );
  };
}
