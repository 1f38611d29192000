import { projectFindings } from '../../audit';
import type { Finding, RuleName } from '../../audit/types';
import { inTurn } from '../../base/slices';
import type { Project } from '../../projects/project';
import type { Workspace } from '../../workspace/workspace';

/** The open findings of one rule in some projects. */
export async function findingsOfRule<R extends RuleName>(
  workspace: Workspace,
  projects: readonly Project[],
  rule: R,
): Promise<Finding<R>[]> {
  const all = await inTurn(projects, (each) => projectFindings(workspace, each));
  return all.flat().filter((each) => each.rule === rule) as Finding<R>[];
}
