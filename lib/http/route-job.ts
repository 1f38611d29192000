import { isRecord } from '../base/is-record';
import { translator } from '../i18n/translate';
import { job } from '../plans/job';
import type { Call, Endpoint } from './endpoint';

type Asked = Pick<Call, 'locale' | 'access'> & { name: string; input: unknown };

export const ROUTE_JOB = job('route', async (workspace, { name, input, locale, access }: Asked) => {
  // Most threads never need the routes.
  const endpoints: Record<string, Endpoint> = (await import('./routes')).endpoints;
  const t = translator(locale, workspace.machine.home);
  return endpoints[name]?.run(input, { workspace, t, locale, access, signal: new AbortController().signal });
});

/** Runs a route that is marked `onPool`. */
export function runOnPool(name: string, input: unknown, { workspace, locale, access }: Call): Promise<unknown> {
  const project = isRecord(input) && typeof input.project === 'string' ? input.project : undefined;
  return ROUTE_JOB.ask(workspace, { name, input, locale, access }, { project });
}
