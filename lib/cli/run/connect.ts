import { CONNECTION } from '../../connection/choices';
import { startRefresh } from '../../connection/start-refresh';
import { connectionStatus } from '../../connection/status';
import { thisCopy } from '../../connection/this-copy';
import { realProjects } from '../../projects/audit-scope';
import type { Workspace } from '../../workspace/workspace';
import { locale, t } from '../options';
import { printable, remark } from '../output';
import { offerPlan, openForWriting } from '../plan';
import { withProgress } from '../progress';
import { prepareHooks } from './hook-refresh';

/** How long `connect` works through the projects itself. The rest are left to a process in the background. */
const PREPARING_MS = 5000;

async function prepareAll(workspace: Workspace): Promise<void> {
  const projects = realProjects(workspace.disk, workspace.projects());
  const deadline = Date.now() + PREPARING_MS;
  await withProgress(projects.length, async (count) => {
    for (const [done, project] of projects.entries()) {
      if (Date.now() > deadline) return startRefresh(thisCopy(workspace.options), workspace.options.cwd, 'connect');
      await prepareHooks(workspace, [project]);
      count(done + 1);
    }
  });
}

export async function runConnect(flags: { remove?: boolean; ask?: boolean; yes?: boolean }): Promise<void> {
  const { remove, ask, yes } = flags;
  const workspace = await openForWriting();
  await offerPlan(workspace, remove ? { kind: 'disconnect' } : { kind: 'connect' }, yes);
  const mayWrite = yes && !workspace.readOnly;
  if (ask !== undefined) {
    if (mayWrite) await workspace.store.change(CONNECTION, (choices) => ({ ...choices, askFirst: ask }));
    remark(t(mayWrite ? (ask ? 'connect.cli.asks' : 'connect.cli.asksNot') : 'connect.cli.askNeedsYes'));
  }
  if (remove) return;
  const { problems, needsRenewing, lastRun } = connectionStatus(workspace);
  for (const { id, values } of problems) remark(printable(t(id, values)));
  if (needsRenewing) remark(t('connect.renewAbout'));
  if (lastRun) remark(t('connect.cli.lastRun', { time: new Date(lastRun.at).toLocaleString(locale) }));
  if (mayWrite) await prepareAll(workspace);
}
