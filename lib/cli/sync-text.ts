import { firstLines } from '../views/report/report';
import type { ReportView } from '../views/sync';
import { t } from './options';
import { print, printable, printList, shownPath } from './output';

const MAX_SHOWN = 40;

function printPart(title: string, lines: readonly string[], hint?: string): void {
  if (lines.length > 0) printList(title, [...firstLines(lines, MAX_SHOWN, t), ...(hint ? [`→ ${hint}`] : [])]);
}

/** All of a sync but what arrives, which is printed as a plan. */
export function printSync(report: ReportView, isApplied: boolean): void {
  const { received, sent, marks, conflicts, held, emptied, paused, waiting, notes } = report;
  printPart(
    t('sync.outgoing'),
    sent.map(({ change, path }) => `${t(`change.${change}`)}  ${shownPath(path)}`),
  );
  printPart(
    t('sync.conflicts'),
    conflicts.map(({ path, machine }) => `${shownPath(path)}  ${t('sync.conflictWith', { machine })}`),
    'memoscope sync --settle FILE [--take ours|theirs|both]',
  );
  printPart(
    t('sync.held'),
    held.map(({ path, reasonText }) => `${shownPath(path)}  ${reasonText}`),
  );
  printPart(
    t('sync.emptied'),
    emptied.flatMap(({ folder, count, names, text }) => [
      `${shownPath(folder)}  ${text}`,
      `  ${names.join(', ')}${count > names.length ? ', …' : ''}`,
    ]),
    'memoscope sync --emptied restore|delete',
  );
  printPart(
    t('sync.pausedTitle'),
    paused.map(({ project, text }) => `${shownPath(project)}  ${text}`),
    t('sync.cli.pausedHint'),
  );
  printPart(
    t('sync.waiting'),
    waiting.map(({ label, files }) => `${label}  ${t('cli.files', { count: files })}`),
    t('sync.cli.adoptHint'),
  );
  print(...notes.map(printable), ...(marks > 0 ? [t('sync.marks', { count: marks })] : []));
  print(t(isApplied ? 'sync.done' : 'sync.would', { received: received.length, sent: sent.length }));
}
