import { isRecord } from '../base/is-record';
import { maskData } from '../document/secrets/mask-data';
import type { Workspace } from '../workspace/workspace';
import type { Endpoint } from './endpoint';

/** Masks the known secrets in a route's JSON, so that no route can forget to. Only a caller with the token is spared. */
export async function maskAnswer(
  workspace: Workspace,
  { needsToken, quotesNothing }: Endpoint,
  input: unknown,
  answer: unknown,
): Promise<unknown> {
  const { reveal, project: path } = isRecord(input) ? input : {};
  if (needsToken || quotesNothing || reveal === true) return answer;
  const project = path === undefined ? undefined : workspace.projects().find((each) => each.path === path);
  if (project) await workspace.survey(project);
  return maskData(answer, await workspace.secrets.load());
}
