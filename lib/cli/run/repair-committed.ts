import { Refusal } from '../../base/refusal';
import { requireUnread } from '../../edits/actions/copies';
import { openProject } from '../../edits/steps/target';
import { describeComparison } from '../../views/folder-comparison';
import type { Catalogue } from '../../workspace/catalogue';
import type { Workspace } from '../../workspace/workspace';
import { absolute, t } from '../options';
import { print, printable, remark, shownPath, styled } from '../output';
import { printDiff } from '../patch';
import { offerPlan } from '../plan';
import { findingsOfRule } from './repair-findings';
import type { RepairFlags } from './repair-flags';

const RULE = 'memory-in-repository';

async function printComparison(catalogue: Catalogue, project: string, path: string): Promise<void> {
  const { survey, folder } = await openProject(catalogue, project);
  const { files } = await describeComparison(catalogue, folder, requireUnread(catalogue, survey, path));
  for (const { state, name, diff } of files) {
    print(styled('bold', `${t(`copies.state.${state}`)}  ${printable(name)}`));
    if (diff && (state === 'differing' || (state === 'index' && folder.index.content))) printDiff(diff);
  }
}

/** Uses or copies a committed memory folder. Without a choice between the two, it shows how the folder differs. */
export async function repairCommitted(workspace: Workspace, { from, use, copy, yes }: RepairFlags): Promise<void> {
  const start = workspace.startProject();
  const project = start.path;
  const findings = await findingsOfRule(workspace, [start], RULE);
  if (findings.length === 0 && from === undefined) return remark(t('cli.noFindings', { rule: RULE }));
  const folders =
    from === undefined ? findings.map(({ data }) => data.folder) : [workspace.disk.realPath(absolute(from))];
  const [folder = ''] = folders;
  if (folders.length === 1 && (use || copy))
    return offerPlan(workspace, { kind: use ? 'useRepositoryMemory' : 'copyFromRepository', project, folder }, yes);
  for (const each of folders) {
    const message = findings.find(({ data }) => data.folder === each)?.message;
    print(styled('bold', shownPath(each)), ...(message ? [printable(t(message.id, message.values))] : []), '');
    await printComparison(workspace, project, each);
  }
  throw new Refusal(409, 'copies.ask', { count: folders.length });
}
