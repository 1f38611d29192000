import { maskData } from '../../document/secrets/mask-data';
import { KEPT } from '../../history/decisions';
import { chooseParts } from '../../inbox/choose';
import { countInbox, keep, noteVerdict, refreshInbox } from '../../inbox/inbox';
import { concerns, type Item } from '../../inbox/items';
import { reject } from '../../inbox/reject';
import { describeDetails, describeItem } from '../../views/inbox';
import type { Catalogue } from '../../workspace/catalogue';
import type { Workspace } from '../../workspace/workspace';
import { printHistoryNotices } from '../history-notices';
import { locale, t } from '../options';
import { print, printable, printJson, remark, shownPath, styled } from '../output';
import { printDiff } from '../patch';
import { offerPlan, openForWriting } from '../plan';

interface Flags {
  all?: boolean;
  json?: boolean;
  show?: string[];
  keep?: string[];
  reject?: string[];
  yes?: boolean;
}

function printRow(row: ReturnType<typeof describeItem>): void {
  const { id, path, kind, by, at, machine = '', cleanUp, files, added, removed } = row;
  const what = cleanUp ? t('inbox.cleanUp', { count: files.length }) : t(`change.${kind}`);
  const when = new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [t(`inbox.by.${by}`, { machine }), when, `+${added} −${removed}`].join(' · ');
  print(`${styled('bold', id)}  ${what}  ${shownPath(path)}`);
  print(styled('dim', printable(`${' '.repeat(id.length)}  ${facts}`)));
}

function printLines(title: string, lines: readonly string[]): void {
  if (lines.length > 0) print(styled('yellow', printable(title)), ...lines.map((line) => `  ${printable(line)}`));
}

function printDetails(details: Awaited<ReturnType<typeof describeDetails>>): void {
  const { prompt, findings, pastCut, dropped, parts } = details;
  printLines(t('inbox.prompt'), prompt?.split('\n') ?? []);
  const found = findings.map(({ rule, message }) => `${rule}: ${message}`);
  printLines(t('inbox.findings'), found);
  printLines(t('inbox.pushed', { count: pastCut.pushed.length }), pastCut.pushed);
  printLines(t('inbox.unloaded', { count: pastCut.own.length }), pastCut.own);
  for (const { path, lines } of dropped ?? []) printLines(t('inbox.cli.dropped', { path }), lines);
  for (const { path, hunks, purged } of parts) {
    for (const { id, diff } of hunks) {
      print('', `${styled('bold', id)}  ${shownPath(path)}`);
      if (purged) print(styled('dim', t('history.purged')));
      else printDiff(diff, { withRanges: false });
    }
  }
  print('');
}

async function show(workspace: Workspace, ids: string[], json?: boolean): Promise<void> {
  const changes = [];
  for (const item of (await chooseParts(workspace, ids)).items)
    changes.push({ ...describeItem(workspace, item), ...(await describeDetails(workspace, item, t)) });
  if (json) return printJson(maskData({ changes }, await workspace.secrets.load()));
  for (const change of changes) {
    printRow(change);
    printDetails(change);
  }
}

function list(catalogue: Catalogue, all: Item[], flags: Flags): void {
  const project = flags.all ? undefined : catalogue.startProject();
  const changes = all
    .filter((item) => !project || concerns(catalogue.disk, item, project))
    .map((item) => describeItem(catalogue, item));
  if (flags.json) return void printJson({ changes });
  changes.forEach(printRow);
  remark(changes.length > 0 ? t('inbox.cli.next', { count: changes.length }) : t('inbox.empty'));
  if (all.length > changes.length) remark(t('inbox.cli.elsewhere', { count: all.length - changes.length }));
}

async function rejectAll(workspace: Workspace, ids: string[], yes?: boolean): Promise<void> {
  const plan = await reject.plan({ ids }, workspace);
  if (plan.operations.length > 0) return offerPlan(workspace, plan, yes);
  if (yes) await noteVerdict(workspace.store, plan.rejects ?? [], KEPT);
  remark(t('inbox.alreadyGone'));
}

export async function runInbox(flags: Flags): Promise<void> {
  const workspace = await openForWriting();
  const items = await refreshInbox(workspace);
  printHistoryNotices(workspace);
  if (flags.show) return show(workspace, flags.show, flags.json);
  if (flags.keep) remark(t('inbox.kept', { count: (await keep(workspace, flags.keep)).count }));
  else if (flags.reject) await rejectAll(workspace, flags.reject, flags.yes);
  else return list(workspace, items, flags);
  await countInbox(workspace);
}
