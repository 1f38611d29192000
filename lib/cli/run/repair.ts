import type { Command } from 'commander';
import { projectFindings } from '../../audit';
import { isAutomatic, needsIndexRepair } from '../../audit/offers';
import { RULE_NAMES } from '../../audit/rules';
import { Refusal } from '../../base/refusal';
import { t } from '../options';
import { remark } from '../output';
import { offerPlan, openForWriting } from '../plan';

export async function runRepair(rule: string, { yes }: { yes?: boolean }, command: Command): Promise<void> {
  if (!RULE_NAMES.some((name) => name === rule))
    throw new Refusal(400, 'cli.unknownRule', { rule, rules: RULE_NAMES.join(', ') });
  const workspace = await openForWriting(command);
  const project = workspace.startProject();
  const projects = rule === 'stranded-memory' ? workspace.projects().filter(({ stranded }) => stranded) : [project];
  const findings = (await workspace.each(projects, (each) => projectFindings(workspace, each)))
    .flat()
    .filter((each) => each.rule === rule);
  if (findings.length === 0) return remark(t('cli.noFindings', { rule }));
  if (findings.some(needsIndexRepair)) {
    for (const index of new Set(findings.flatMap(({ data }) => ('index' in data ? data.index : []))))
      await offerPlan(workspace, { kind: 'repairIndex', project: project.path, index }, yes);
    return;
  }
  const ids = findings.filter(isAutomatic).map(({ id }) => id);
  if (ids.length > 0) await offerPlan(workspace, { kind: 'repairFindings', project: project.path, ids }, yes);
  if (ids.length < findings.length)
    throw new Refusal(409, 'cli.needsChoice', { rule, count: findings.length - ids.length });
}
