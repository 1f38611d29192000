import { wholeAudit } from '../../audit';
import { findingsAcrossAll } from '../../audit/across';
import { splitDismissed } from '../../audit/dismissals';
import { isAutomatic, needsIndexRepair, offersFor } from '../../audit/offers';
import { RULE_NAMES } from '../../audit/rules';
import { Refusal } from '../../base/refusal';
import { rememberIdentities } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';
import { t } from '../options';
import { remark } from '../output';
import { offerPlan, openForWriting } from '../plan';
import { repairCommitted } from './repair-committed';
import { isFolderRule, type RepairFlags } from './repair-flags';
import { repairStranded } from './repair-stranded';

/** Lifts every repeated preference of the machine in one plan. */
async function repairRepeated(workspace: Workspace, { yes }: RepairFlags): Promise<void> {
  await rememberIdentities(workspace);
  const { open } = splitDismissed(workspace.store, await findingsAcrossAll(workspace));
  const groups = open.flatMap(({ data }) => ('files' in data ? [data.files] : []));
  if (groups.length === 0) return remark(t('cli.noFindings', { rule: 'repeated-across-projects' }));
  await offerPlan(workspace, { kind: 'liftNotes', groups }, yes);
}

const FOLDER_REPAIRS = {
  'stranded-memory': repairStranded,
  'memory-in-repository': repairCommitted,
  'repeated-across-projects': repairRepeated,
};

export async function runRepair(rule: string, flags: RepairFlags): Promise<void> {
  if (!RULE_NAMES.some((name) => name === rule))
    throw new Refusal(400, 'cli.unknownRule', { rule, rules: RULE_NAMES.join(', ') });
  const workspace = await openForWriting();
  const { drop, yes } = flags;
  if (isFolderRule(rule) && !drop) return FOLDER_REPAIRS[rule](workspace, flags);
  const project = workspace.startProject();
  const { open, unlisted } = await wholeAudit(workspace, project);
  const findings = open.filter((each) => each.rule === rule);
  if (drop) {
    const ids = findings.filter((each) => offersFor(each).includes('drop')).map(({ id }) => id);
    if (ids.length === 0) return remark(t('cli.nothingToDrop', { rule }));
    return offerPlan(workspace, { kind: 'repairFindings', project: project.path, ids, drop }, yes);
  }
  if (findings.length === 0) return remark(t('cli.noFindings', { rule }));
  if (findings.some(needsIndexRepair)) {
    for (const index of new Set(findings.flatMap(({ data }) => ('index' in data ? data.index : []))))
      await offerPlan(workspace, { kind: 'repairIndex', project: project.path, index }, yes);
    return;
  }
  const ids = findings.filter(isAutomatic).map(({ id }) => id);
  if (ids.length > 0) await offerPlan(workspace, { kind: 'repairFindings', project: project.path, ids }, yes);
  const count = [...findings, ...unlisted].filter((each) => each.rule === rule && !isAutomatic(each)).length;
  if (count > 0) throw new Refusal(409, 'cli.needsChoice', { rule, count });
}
