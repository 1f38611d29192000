import { Refusal } from '../../base/refusal';
import { lastPlan } from '../../edits/actions/undo';
import { compareSnapshot } from '../../history/compare';
import { describeSnapshot, findSnapshot, listSnapshots, takeSnapshot } from '../../history/snapshots';
import { textUses } from '../../history/stored-texts';
import { printDamage } from '../history-notices';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, remark } from '../output';
import { printPatch } from '../patch';
import { offerPlan, openForWriting } from '../plan';

export async function runSnapshot(flags: { all?: boolean; name?: string; list?: boolean; json?: boolean }) {
  const workspace = await openForWriting();
  const project = flags.all ? undefined : workspace.startProject();
  const snapshots = flags.list
    ? listSnapshots(workspace.store, project?.path)
    : [await takeSnapshot(workspace, project, flags.name ?? '')];
  await printDamage(workspace, textUses(workspace.store));
  const described = snapshots.map(describeSnapshot);
  if (flags.json) return printJson(flags.list ? { snapshots: described } : described[0]);
  for (const { id, name, files } of described)
    print([id, t('cli.files', { count: files }), printable(name)].join('  ').trimEnd());
}

export async function runDiff(wanted: string | undefined): Promise<void> {
  const workspace = await openWorkspace();
  const { path } = workspace.startProject();
  const snapshot = wanted ? findSnapshot(workspace.store, wanted, path) : listSnapshots(workspace.store, path)[0];
  await printDamage(workspace, snapshot?.files ?? []);
  if (!snapshot) throw new Refusal(404, 'cli.noSnapshots');
  const changes = await compareSnapshot(workspace, snapshot);
  await workspace.survey(workspace.startProject());
  for (const change of changes) printPatch(change, await change.secrets());
  remark(t('cli.differing', { count: changes.length, id: snapshot.id }));
}

export async function runRestore(wanted: string, flags: { all?: boolean; shared?: boolean; yes?: boolean }) {
  const { all, shared, yes } = flags;
  const workspace = await openForWriting();
  const start = workspace.startProject().path;
  const { id, files, project } = findSnapshot(workspace.store, wanted, start);
  // A name can be any project's, so only an id says that another project is meant.
  if (!all && wanted !== id && project && project !== start)
    throw new Refusal(409, 'plan.snapshotElsewhere', { path: project });
  await printDamage(workspace, files);
  await offerPlan(workspace, { kind: 'restoreSnapshot', snapshot: id, shared, project: all ? undefined : start }, yes);
  if (!all && !project) remark(t('plan.restoreAllHint'));
}

export async function runUndo({ overwrite, yes }: { overwrite?: boolean; yes?: boolean }): Promise<void> {
  const workspace = await openForWriting();
  const { id, title } = lastPlan(workspace);
  remark(printable(t('cli.undoing', { title: t(title.id, title.values) })));
  try {
    await offerPlan(workspace, { kind: 'undo', id, overwrite }, yes);
  } catch (error) {
    if (error instanceof Refusal && error.id === 'plan.changedSince') remark(t('cli.overwriteHint'));
    throw error;
  }
}
