import { checkedInput } from '../../base/bad-input';
import { Refusal } from '../../base/refusal';
import { maskedDiff } from '../../document/diff/masked-diff';
import { labelOf } from '../../projects/identity/identity';
import { changeSyncSettings, chooseProject, forgetRemote, setRemote } from '../../sync/configure';
import type { PreparedSync } from '../../sync/prepare';
import { syncSettingsSchema } from '../../sync/settings';
import { openConflict, settleConflict, settlingPlan } from '../../sync/settle';
import { LAST_SYNC } from '../../sync/state';
import { previewSync, reportOf, runSync } from '../../sync/sync';
import { describeReport } from '../../views/sync';
import type { Catalogue } from '../../workspace/catalogue';
import { pairProject } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';
import { absolute, t } from '../options';
import { print, printJson, remark } from '../output';
import { printDiff } from '../patch';
import { openForWriting, printPlan } from '../plan';
import { printSync } from '../sync-text';

interface Flags {
  remote?: string;
  public?: boolean;
  forget?: boolean;
  machine?: string;
  user?: boolean;
  auto?: boolean;
  include?: string[];
  exclude?: string[];
  adopt?: string;
  emptied?: 'restore' | 'delete';
  settle?: string;
  take?: 'ours' | 'theirs' | 'both';
  yes?: boolean;
  json?: boolean;
}

/** The flags that are settings change no file of the user's and send nothing, so they need no `--yes`. */
async function configure(catalogue: Catalogue, flags: Flags): Promise<void> {
  const { remote, user, auto, include = [], exclude = [] } = flags;
  const { machine } = checkedInput(syncSettingsSchema.pick({ machine: true }), { machine: flags.machine });
  if (remote !== undefined) await setRemote(catalogue, remote, { cwd: process.cwd(), mayBePublic: flags.public });
  if ([machine, user, auto].some((value) => value !== undefined))
    await changeSyncSettings(catalogue, (old) => ({
      machine: machine ?? old.machine,
      user: user ?? old.user,
      automatic: auto ?? old.automatic,
    }));
  for (const dir of [...include, ...exclude])
    await chooseProject(catalogue, catalogue.project(absolute(dir)), include.includes(dir));
}

/** Makes the start project the one whose memory waits under `label`. */
async function adopt(workspace: Workspace, label: string): Promise<void> {
  if (workspace.readOnly) throw new Refusal(403, 'error.readOnly');
  const found = (await previewSync(workspace)).waiting.find(({ id }) => labelOf(id) === label);
  if (!found) throw new Refusal(404, 'sync.cli.notWaiting', { label });
  await pairProject(workspace.store, workspace.startProject(), found.id);
}

/** Without a side to take, it shows how the two differ. Returns whether the conflict is settled. */
async function settle(workspace: Workspace, file: string, { take, yes, json }: Flags): Promise<boolean> {
  const open = await openConflict(workspace, absolute(file));
  if (!take) {
    printDiff(maskedDiff(open.merged.ours, open.merged.theirs, false, await workspace.allSecrets()));
    throw new Refusal(409, 'sync.cli.whichSide', { machine: open.conflict.machine });
  }
  const plan = await settlingPlan(workspace, open, open.merged[take]);
  if (!json) await printPlan(workspace, plan);
  if (yes) await settleConflict(workspace, open, plan);
  else remark(t('cli.notApplied'));
  return yes === true;
}

export async function runSyncCommand(flags: Flags): Promise<void> {
  const { yes = false, json, emptied } = flags;
  const workspace = await openForWriting();
  if (flags.forget) return forgetRemote(workspace).then(() => remark(t('sync.forgotten')));
  await configure(workspace, flags);
  if (flags.adopt !== undefined) await adopt(workspace, flags.adopt);
  if (flags.settle !== undefined && !(await settle(workspace, flags.settle, flags))) {
    process.exitCode = 1;
    return;
  }
  const show = async (prepared: PreparedSync): Promise<void> => {
    if (!json && prepared.plan.operations.length > 0) await printPlan(workspace, prepared.plan).then(() => print(''));
  };
  // One deliberate clean-up is no answer for a folder that has gone missing unseen.
  const asked = workspace.store.read(LAST_SYNC).emptied.map(({ folder }) => folder);
  const known = [...asked, workspace.disk.realPath(workspace.startProject().memoryFolder)];
  const answerFor = (folder: string) => (emptied === 'restore' || known.includes(folder) ? emptied : undefined);
  const options = { answerFor, show };
  const preview = yes ? undefined : await previewSync(workspace, options);
  if (preview) await show(preview);
  const report = describeReport(preview ? reportOf(preview) : await runSync(workspace, options), t);
  if (json) printJson({ applied: yes, ...report });
  else printSync(report, yes);
  if (!yes && report.received.length + report.sent.length + report.marks > 0) remark(t('cli.notApplied'));
  if (report.decisions > 0) process.exitCode = 1;
}
