import type { Command } from 'commander';
import { auditProjects } from '../../audit/batch';
import { AUDIT_CONFIG } from '../../audit/config';
import { isAutomatic, needsIndexRepair } from '../../audit/offers';
import { countLevels, mergeFindings } from '../../audit/run-rules';
import { type Finding, LEVELS, type Level } from '../../audit/types';
import { groupBy } from '../../base/group-by';
import { realProjects, withLeftBehind } from '../../projects/audit-scope';
import { describeFinding } from '../../views/finding';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, shownPath, styled } from '../output';
import { withProgress } from '../progress';

const COLOURS = { error: 'red', warning: 'yellow', note: 'blue' } as const;
const SHOWN_A_CAUSE = 12;

function printCause(findings: readonly [Finding, ...Finding[]], brief: boolean): void {
  const [{ rule, level }] = findings;
  const shown = findings.slice(0, brief ? 1 : SHOWN_A_CAUSE);
  print(
    `${styled(COLOURS[level], t(`ui.level.${level}`))}  ${styled('bold', t(`rules.${rule}.title`))}  ${styled('dim', `[${rule}]`)}`,
  );
  if (!brief) print(`  ${t(`rules.${rule}.effect`)}`);
  for (const finding of shown) {
    print(`  ${shownPath(finding.path)}:${finding.line}  ${printable(t(finding.message.id, finding.message.values))}`);
    for (const [at, { path, line, quote }] of brief ? [] : [finding, ...finding.related].entries()) {
      if (at > 0) print(`  ${shownPath(path)}:${line}`);
      if (quote) print(styled('dim', `    │ ${printable(quote)}`));
    }
  }
  if (findings.length > shown.length) print(`  ${t('cli.more', { count: findings.length - shown.length })}`);
  if (needsIndexRepair(findings[0]) || findings.some(isAutomatic)) print(`  → memoscope repair ${rule}`);
  print('');
}

export async function runAudit(
  flags: { all?: boolean; json?: boolean; brief?: boolean; failOn: Level | 'never' },
  command: Command,
): Promise<void> {
  const workspace = await openWorkspace(command);
  // An audit that silently ran without someone's own patterns would pass where it should not.
  const { fault } = workspace.store.inspect(AUDIT_CONFIG);
  if (fault) throw fault;
  const projects = flags.all
    ? realProjects(workspace.disk, workspace.projects())
    : withLeftBehind(workspace.startProject(), workspace.projects());
  // A bundle's file is named after its content and that of all it imports.
  const findings = mergeFindings(
    await withProgress(projects.length, (count) => auditProjects(workspace, projects, import.meta.url, count)),
  );
  const counts = countLevels(findings);
  if (flags.failOn !== 'never' && LEVELS.slice(0, LEVELS.indexOf(flags.failOn) + 1).some((level) => counts[level] > 0))
    process.exitCode = 1;
  if (flags.json) return printJson({ findings: findings.map((finding) => describeFinding(finding, t)), counts });
  const shown = flags.brief
    ? findings.filter(({ level, rule }) => level === 'error' || rule === 'index-near-limit')
    : findings;
  for (const some of groupBy(shown, ({ cause }) => cause).values()) printCause(some, flags.brief ?? false);
  if (!flags.brief) print(LEVELS.map((level) => t(`ui.levelCount.${level}`, { count: counts[level] })).join(', '));
}
