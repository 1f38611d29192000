// Under `npm run dev`, the CLI starts this in place of the built pages' server.
import http from 'node:http';
import next from 'next';
import { root } from './stamps.mjs';

const [hostname, port] = [process.env.HOSTNAME, Number(process.env.PORT)];
const app = next({ dev: true, dir: root, hostname, port });
await app.prepare();
http.createServer(app.getRequestHandler()).listen(port, hostname);
