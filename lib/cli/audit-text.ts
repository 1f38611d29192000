import { isProvenByGit } from '../audit/git-rules';
import { isAutomatic, needsIndexRepair } from '../audit/offers';
import type { Finding } from '../audit/types';
import { groupBy } from '../base/group-by';
import type { Evidence } from '../evidence/references/types';
import { firstLines, loadingLines, type Report, sayBase, sayFinding, summaryOf } from '../views/report/report';
import { t } from './options';
import { print, printable, printList, shownPath, styled } from './output';
import { isFolderRule } from './run/repair-flags';

const COLOURS = { error: 'red', warning: 'yellow', note: 'blue' } as const;
const SHOWN_A_CAUSE = 12;
const SHOWN_OF_LOADING = 40;

function printCode({ code: { was, now } = {} }: Evidence): void {
  if (was && was !== now) print(styled('red', `    - ${printable(was)}`));
  if (now) print(styled('green', `    + ${printable(now)}`));
}

function printCause(findings: readonly [Finding, ...Finding[]], brief: boolean): void {
  const [{ rule, level }] = findings;
  const shown = findings.slice(0, brief ? 1 : SHOWN_A_CAUSE);
  const title = styled('bold', t(`rules.${rule}.title`));
  print(`${styled(COLOURS[level], t(`ui.level.${level}`))}  ${title}  ${styled('dim', `[${rule}]`)}`);
  if (!brief) print(`  ${t(`rules.${rule}.effect`)}`);
  for (const finding of shown) {
    print(`  ${shownPath(finding.path)}:${finding.line}  ${printable(sayFinding(finding, t))}`);
    for (const [at, { path, line, quote }] of brief ? [] : [finding, ...finding.related].entries()) {
      if (at > 0) print(`  ${shownPath(path)}:${line}`);
      if (quote) print(styled('dim', `    │ ${printable(quote)}`));
    }
    if (!brief && isProvenByGit(finding)) printCode(finding.data.evidence);
  }
  if (findings.length > shown.length) print(`  ${t('cli.more', { count: findings.length - shown.length })}`);
  if (needsIndexRepair(findings[0]) || findings.some(isAutomatic) || isFolderRule(rule))
    print(`  → memoscope repair ${rule}`);
  print('');
}

function printLoading(report: Report): void {
  const lines = loadingLines(report, t);
  printList(t('ci.loading'), firstLines(lines, SHOWN_OF_LOADING, t));
  if (lines.length === 0) print(t('ci.unchanged'), '');
}

export function printAudit(report: Report, brief: boolean): void {
  const { findings, change } = report;
  const shown = findings.filter(({ level, rule }) => !brief || level === 'error' || rule === 'index-near-limit');
  if (change && !brief) print(styled('dim', printable(sayBase(change, t))), '');
  for (const some of groupBy(shown, ({ cause, level }) => `${level === 'note'} ${cause}`).values())
    printCause(some, brief);
  if (brief) return;
  if (change) printLoading(report);
  print(summaryOf(report, t));
}
