import type { ReportView } from '../views/sync';
import { t } from './options';
import { print, printable, shownPath, styled } from './output';

const MAX_SHOWN = 40;

function printList(title: string, lines: readonly string[], hint?: string): void {
  if (lines.length === 0) return;
  const more = lines.length > MAX_SHOWN ? [t('cli.more', { count: lines.length - MAX_SHOWN })] : [];
  const all = [...lines.slice(0, MAX_SHOWN), ...more, ...(hint ? [`→ ${hint}`] : [])];
  print(styled('bold', title), ...all.map((line) => `  ${printable(line)}`), '');
}

/** All of a sync but what arrives, which is printed as a plan. */
export function printSync(
  { received, sent, marks, conflicts, held, emptied, paused, waiting, notes }: ReportView,
  isApplied: boolean,
): void {
  printList(
    t('sync.outgoing'),
    sent.map(({ change, path }) => `${t(`change.${change}`)}  ${shownPath(path)}`),
  );
  printList(
    t('sync.conflicts'),
    conflicts.map(({ path, machine }) => `${shownPath(path)}  ${t('sync.conflictWith', { machine })}`),
    'memoscope sync --settle FILE [--take ours|theirs|both]',
  );
  printList(
    t('sync.held'),
    held.map(({ path, reasonText }) => `${shownPath(path)}  ${reasonText}`),
  );
  printList(
    t('sync.emptied'),
    emptied.flatMap(({ folder, count, names, text }) => [
      `${shownPath(folder)}  ${text}`,
      `  ${names.join(', ')}${count > names.length ? ', …' : ''}`,
    ]),
    'memoscope sync --emptied restore|delete',
  );
  printList(
    t('sync.pausedTitle'),
    paused.map(({ project, text }) => `${shownPath(project)}  ${text}`),
    t('sync.cli.pausedHint'),
  );
  printList(
    t('sync.waiting'),
    waiting.map(({ label, files }) => `${label}  ${t('cli.files', { count: files })}`),
    t('sync.cli.adoptHint'),
  );
  print(...notes.map(printable), ...(marks > 0 ? [t('sync.marks', { count: marks })] : []));
  print(t(isApplied ? 'sync.done' : 'sync.would', { received: received.length, sent: sent.length }));
}
