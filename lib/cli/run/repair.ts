import type { Command } from 'commander';
import { projectFindings } from '../../audit';
import type { RuleName } from '../../audit/types';
import { Refusal } from '../../base/refusal';
import { INDEX_RULES, isAutomatic } from '../../edits/repairs/offers';
import { t } from '../options';
import { remark } from '../output';
import { offerPlan, openForWriting } from '../plan';

export async function runRepair(rule: RuleName, { yes }: { yes?: boolean }, command: Command): Promise<void> {
  const workspace = await openForWriting(command);
  const project = workspace.startProject();
  const projects = rule === 'stranded-memory' ? workspace.projects().filter(({ stranded }) => stranded) : [project];
  const findings = (await workspace.each(projects, (each) => projectFindings(workspace, each)))
    .flat()
    .filter((each) => each.rule === rule);
  if (findings.length === 0) return remark(t('cli.noFindings', { rule }));
  if (INDEX_RULES.includes(rule)) {
    for (const index of new Set(findings.flatMap(({ data }) => ('index' in data ? data.index : []))))
      await offerPlan(workspace, { kind: 'repairIndex', project: project.path, index }, yes);
    return;
  }
  const ids = findings.filter(isAutomatic).map(({ id }) => id);
  if (ids.length > 0) await offerPlan(workspace, { kind: 'repairFindings', project: project.path, ids }, yes);
  if (ids.length < findings.length)
    throw new Refusal(409, 'cli.needsChoice', { rule, count: findings.length - ids.length });
}
