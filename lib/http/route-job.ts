import { isRecord } from '../base/is-record';
import { translator } from '../i18n/translate';
import { job } from '../plans/job';
import type { Call, Endpoint } from './endpoint';
import { maskAnswer } from './mask-answer';

type Asked = Pick<Call, 'locale' | 'access'> & { name: string; input: unknown };

export const ROUTE_JOB = job('route', async (workspace, { name, input, locale, access }: Asked) => {
  // Most threads never need the routes.
  const endpoints: Record<string, Endpoint> = (await import('./routes')).endpoints;
  const target = endpoints[name] as Endpoint;
  const t = translator(locale, workspace.machine.home);
  const answer = await target.run(input, { workspace, t, locale, access, signal: new AbortController().signal });
  // The files that were read here may hold a secret which the dashboard has yet to hear of.
  return maskAnswer(workspace, target, input, answer);
});

/** Runs a route that is marked `onPool`. */
export function runOnPool(name: string, input: unknown, { workspace, locale, access }: Call): Promise<unknown> {
  const project =
    isRecord(input) && typeof input.project === 'string' ? workspace.project(input.project).path : undefined;
  return ROUTE_JOB.ask(workspace, { name, input, locale, access }, { project });
}
