import { inTurn } from '../base/slices';
import { secretsOnLine } from '../document/masked';
import type { Project } from '../projects/project';
import { noteDismissedSecrets } from '../store/secrets';
import type { Workspace } from '../workspace/workspace';
import { findingsAcrossAll } from './across';
import { readAuditConfig } from './config';
import { setDismissed } from './dismissals';
import { formerIdOf } from './former-dismissals';
import { projectAudit } from './index';
import type { Finding } from './types';

/** Dismisses findings, or opens them again. One card can span projects, so `likely` is only where the search starts. */
export async function dismissByIds(
  workspace: Workspace,
  ids: readonly string[],
  isDismissed: boolean,
  likely?: Project,
): Promise<void> {
  const wanted = new Set(ids);
  const found: Finding[] = [];
  for (const project of new Set([likely ?? [], workspace.projects()].flat())) {
    if (wanted.size === 0) break;
    const { open, dismissed } = await projectAudit(workspace, project);
    for (const finding of [...open, ...dismissed]) if (wanted.delete(finding.id)) found.push(finding);
  }
  if (wanted.size > 0) found.push(...(await findingsAcrossAll(workspace)).filter(({ id }) => wanted.has(id)));
  await setDismissed(workspace.store, found, isDismissed);
  const secrets = found.filter(({ rule }) => rule === 'secret');
  if (secrets.length === 0) return;
  const known = await workspace.secrets.load();
  const valuesAt = ({ path, line }: Finding): string[] => {
    const content = workspace.disk.content(path);
    return isDismissed && content ? secretsOnLine(content, line, known) : [];
  };
  await noteDismissedSecrets(workspace.store, new Map(secrets.map((each) => [each.id, valuesAt(each)])));
}

/** A dismissal from release 0.1 names no forbidden pattern. This ties each to its own, before the patterns change. */
export async function tieDismissalsToPatterns(workspace: Workspace): Promise<void> {
  if (readAuditConfig(workspace.store).forbidden.length === 0) return;
  const audits = await inTurn(workspace.projects(), (project) => projectAudit(workspace, project));
  const findings = audits.flatMap(({ dismissed }) => dismissed.filter(formerIdOf));
  if (findings.length > 0) await setDismissed(workspace.store, findings, true);
}
