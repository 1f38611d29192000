import { isRecord } from '../base/is-record';
import { translator } from '../i18n/translate';
import { job } from '../plans/job';
import type { Call, Endpoint } from './endpoint';
import { maskAnswer } from './mask-answer';
import { endpoints } from './routes';

const runRoute = job(
  'route',
  async (workspace, name: string, input: unknown, locale: Call['locale'], access: Call['access']) => {
    const target = (endpoints as Record<string, Endpoint>)[name] as Endpoint;
    const t = translator(locale, workspace.machine.home);
    const answer = await target.run(input, { workspace, t, locale, access, signal: new AbortController().signal });
    // The files that were read here may hold a secret which the dashboard has yet to hear of.
    return maskAnswer(workspace, target, input, answer);
  },
);

/** Runs a route that is marked `onPool`. */
export function runOnPool(name: string, input: unknown, { workspace, locale, access }: Call): Promise<unknown> {
  const project =
    isRecord(input) && typeof input.project === 'string' ? workspace.project(input.project).path : undefined;
  return runRoute(workspace, { project }, name, input, locale, access);
}
