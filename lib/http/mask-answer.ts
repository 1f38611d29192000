import { isRecord } from '../base/is-record';
import { maskData } from '../document/secrets/mask-data';
import type { Catalogue } from '../workspace/catalogue';
import type { Endpoint } from './endpoint';

/** Masks the known secrets in a route's JSON, so that no route can forget to. Only a caller with the token is spared. */
export async function maskAnswer(
  catalogue: Catalogue,
  { needsToken, quotesNothing }: Endpoint,
  input: unknown,
  answer: unknown,
): Promise<unknown> {
  const { reveal, project: path } = isRecord(input) ? input : {};
  if (needsToken || quotesNothing || reveal === true) return answer;
  const project = path === undefined ? undefined : catalogue.projects().find((each) => each.path === path);
  if (project) await catalogue.survey(project);
  return maskData(answer, await catalogue.secrets.load());
}
