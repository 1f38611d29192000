import { Refusal } from '../../base/refusal';
import { describeIdentity } from '../../views/identity';
import { pairByName, rememberIdentities } from '../../workspace/identities';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, shownPath, styled } from '../output';

function printPlaces(kind: string, places: readonly { path: string; files: number }[]): void {
  for (const { path, files } of places) print(`${kind}  ${shownPath(path)}  ${t('cli.files', { count: files })}`);
}

export async function runIdentity(flags: { pair?: string; unpair?: boolean; json?: boolean }): Promise<void> {
  const workspace = await openWorkspace({ sweep: false });
  const project = workspace.startProject();
  await rememberIdentities(workspace);
  if (flags.pair !== undefined || flags.unpair) {
    if (workspace.readOnly) throw new Refusal(403, 'error.readOnly');
    await pairByName(workspace.store, project, flags.pair);
  }
  const view = describeIdentity(workspace, project);
  if (flags.json) return printJson(view);
  const { identity, clones, leftBehind } = view;
  if (identity)
    print(`${styled('bold', printable(identity.label))}  ${styled('dim', t(`identity.by.${identity.by}`))}`);
  else print(t('identity.none'));
  printPlaces(t('identity.clone'), clones);
  printPlaces(t('identity.leftBehind'), leftBehind);
}
