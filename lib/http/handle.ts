import { setImmediate } from 'node:timers/promises';
import { checkedInput } from '../base/bad-input';
import { isRecord } from '../base/is-record';
import { jsonIn } from '../base/json';
import { asRefusal, Refusal } from '../base/refusal';
import { beginRequest } from '../base/slices';
import { maskSecrets } from '../document/secrets';
import { maskData } from '../document/secrets/mask-data';
import type { Locale } from '../i18n/locale';
import { translator } from '../i18n/translate';
import { job } from '../plans/job';
import { recoverPlan } from '../plans/recover';
import { sweepSecrets } from '../workspace/sweep';
import type { Workspace } from '../workspace/workspace';
import type { Call, Endpoint } from './endpoint';
import { type Access, type Guard, localeOf } from './guard';
import { endpoints } from './routes';

/** Room for the largest file that Claude Code loads, JSON escapes included. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

const routes = new Map<string, Endpoint>(Object.entries(endpoints));

function queryOf(url: URL): Record<string, string | string[]> {
  const entries = [...new Set(url.searchParams.keys())].map((key) => {
    const values = url.searchParams.getAll(key);
    return [key, values.length === 1 ? values[0] : values];
  });
  return Object.fromEntries(entries);
}

async function bodyOf(request: Request): Promise<unknown> {
  const tooLarge = new Refusal(413, 'error.requestTooLarge', { megabytes: MAX_REQUEST_BYTES / 2 ** 20 });
  if (Number(request.headers.get('content-length')) > MAX_REQUEST_BYTES) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  const body = jsonIn(Buffer.concat(chunks).toString() || '{}');
  if (body === undefined) throw new Refusal(400, 'error.notJson');
  return body;
}

/** Masks the known secrets in a route's JSON, so that no route can forget to. Only a caller with the token is spared. */
async function maskAnswer(workspace: Workspace, target: Endpoint, input: unknown, answer: unknown): Promise<unknown> {
  const { reveal, project: path } = isRecord(input) ? input : {};
  if (target.needsToken || target.quotesNothing || reveal === true) return answer;
  const project = path === undefined ? undefined : workspace.projects().find((each) => each.path === path);
  if (project) await workspace.survey(project);
  return maskData(answer, await workspace.secrets.load());
}

const runRoute = job('route', async (workspace, name: string, input: unknown, locale: Locale, access: Access) => {
  const target = routes.get(name) as Endpoint;
  const t = translator(locale, workspace.machine.home);
  const answer = await target.run(input, { workspace, t, locale, access, signal: new AbortController().signal });
  // The files that were read here may hold a secret which the dashboard has yet to hear of.
  return maskAnswer(workspace, target, input, answer);
});

/** Runs a route that is marked `onPool`. */
function runOnPool(name: string, input: unknown, { workspace, locale, access }: Call): Promise<unknown> {
  const project =
    isRecord(input) && typeof input.project === 'string' ? workspace.project(input.project).path : undefined;
  return runRoute(workspace, { project }, name, input, locale, access);
}

/** Answers a request under `/api/`. It does not rely on the proxy having checked it. */
export async function handleApi(request: Request, workspace: Workspace, guard: Guard): Promise<Response> {
  const url = new URL(request.url);
  const locale = localeOf(request.headers, url.searchParams.get('lang'));
  const t = translator(locale, workspace.machine.home);
  let response: Response;
  try {
    const access = guard.admit(request);
    const name = url.pathname.slice('/api/'.length);
    const target = routes.get(name);
    if (!target) throw new Refusal(404, 'error.unknownRoute', { path: url.pathname });
    if (request.method !== target.method) throw new Refusal(405, 'error.wrongMethod', { method: target.method });
    if (access !== 'full' && (target.method === 'POST' || target.needsToken))
      throw new Refusal(403, 'error.needsToken');
    if (target.method === 'POST' && workspace.readOnly && !target.harmless) throw new Refusal(403, 'error.readOnly');

    const input = checkedInput(target.input, target.method === 'GET' ? queryOf(url) : await bodyOf(request));
    if (access !== 'full' && isRecord(input) && input.reveal === true) throw new Refusal(403, 'error.needsToken');
    // One turn of the event loop delivers the file events of a write that came just before this request.
    await setImmediate();
    // A page that only looks need not wait for a plan of this process, since it is told when that has ended.
    if (target.method === 'POST' || !workspace.store.isInPlan) await recoverPlan(workspace);
    if (!target.quotesNothing) await sweepSecrets(workspace);
    beginRequest();
    workspace.catchUp();
    const call = { workspace, t, locale, access, signal: request.signal };
    const output = await (target.onPool ? runOnPool(name, input, call) : target.run(input, call));
    response =
      output instanceof Response ? output : Response.json(await maskAnswer(workspace, target, input, output ?? {}));
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { id, values, details, status } = asRefusal(error);
    const message = maskSecrets(t(id, values), workspace.secrets.get(), []);
    response = Response.json({ error: message, code: id, details }, { status });
  }
  response.headers.set('cache-control', 'no-store, no-transform');
  response.headers.set('x-content-type-options', 'nosniff');
  response.headers.set('cross-origin-resource-policy', 'same-origin');
  return response;
}
