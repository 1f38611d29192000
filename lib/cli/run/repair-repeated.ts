import { findingsAcrossAll } from '../../audit/across';
import { splitDismissed } from '../../audit/dismissals';
import { rememberIdentities } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';
import { t } from '../options';
import { remark } from '../output';
import { offerPlan } from '../plan';
import type { RepairFlags } from './repair-flags';

/** Lifts every repeated preference of the machine in one plan. */
export async function repairRepeated(workspace: Workspace, { yes }: RepairFlags): Promise<void> {
  await rememberIdentities(workspace);
  const { open } = splitDismissed(workspace.store, await findingsAcrossAll(workspace));
  const groups = open.flatMap(({ data }) => ('files' in data ? [data.files] : []));
  if (groups.length === 0) return remark(t('cli.noFindings', { rule: 'repeated-across-projects' }));
  await offerPlan(workspace, { kind: 'liftNotes', groups }, yes);
}
