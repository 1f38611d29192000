import type { Command } from 'commander';
import { Refusal } from '../../base/refusal';
import { describeIdentity } from '../../views/identity';
import { pairByName, rememberIdentities } from '../../workspace/identities';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, shownPath, styled } from '../output';

export async function runIdentity(
  { pair, unpair, json }: { pair?: string; unpair?: boolean; json?: boolean },
  command: Command,
): Promise<void> {
  const workspace = await openWorkspace(command, { sweep: false });
  const project = workspace.startProject();
  await rememberIdentities(workspace);
  if (pair !== undefined || unpair) {
    if (workspace.readOnly) throw new Refusal(403, 'error.readOnly');
    await pairByName(workspace.store, project, pair);
  }
  const view = describeIdentity(workspace, project);
  if (json) return printJson(view);
  const { identity, clones, leftBehind } = view;
  print(
    identity
      ? `${styled('bold', printable(identity.label))}  ${styled('dim', t(`identity.by.${identity.by}`))}`
      : t('identity.none'),
    ...clones.map(
      ({ path, files }) => `${t('identity.clone')}  ${shownPath(path)}  ${t('cli.files', { count: files })}`,
    ),
    ...leftBehind.map(
      ({ path, files }) => `${t('identity.leftBehind')}  ${shownPath(path)}  ${t('cli.files', { count: files })}`,
    ),
  );
}
