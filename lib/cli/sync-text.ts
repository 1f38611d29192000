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
  const lines = {
    sent: sent.map(({ change, path }) => `${t(`change.${change}`)}  ${shownPath(path)}`),
    conflicts: conflicts.map(({ path, machine }) => `${shownPath(path)}  ${t('sync.conflictWith', { machine })}`),
    held: held.map(({ path, reasonText }) => `${shownPath(path)}  ${reasonText}`),
    emptied: emptied.flatMap(({ folder, count, names, text }) => [
      `${shownPath(folder)}  ${text}`,
      `  ${names.join(', ')}${count > names.length ? ', …' : ''}`,
    ]),
    paused: paused.map(({ project, text }) => `${shownPath(project)}  ${text}`),
    waiting: waiting.map(({ label, files }) => `${label}  ${t('cli.files', { count: files })}`),
  };
  printPart(t('sync.outgoing'), lines.sent);
  printPart(t('sync.conflicts'), lines.conflicts, 'memoscope sync --settle FILE [--take ours|theirs|both]');
  printPart(t('sync.held'), lines.held);
  printPart(t('sync.emptied'), lines.emptied, 'memoscope sync --emptied restore|delete');
  printPart(t('sync.pausedTitle'), lines.paused, t('sync.cli.pausedHint'));
  printPart(t('sync.waiting'), lines.waiting, t('sync.cli.adoptHint'));
  print(...notes.map(printable), ...(marks > 0 ? [t('sync.marks', { count: marks })] : []));
  print(t(isApplied ? 'sync.done' : 'sync.would', { received: received.length, sent: sent.length }));
}
