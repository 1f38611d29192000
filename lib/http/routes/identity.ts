import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { requireUnread } from '../../edits/actions/copies';
import { openProject } from '../../edits/steps/target';
import { describeComparison } from '../../views/folder-comparison';
import { describeIdentity } from '../../views/identity';
import { MAX_PAIRING_LENGTH, pairByName, pairProject, rememberIdentities } from '../../workspace/identities';
import { get, oneProject, post } from '../endpoint';

const name = z.string().max(MAX_PAIRING_LENGTH).optional();
const id = z.string().min(1).max(4096).optional();

export const identityEndpoints = {
  identity: get(oneProject, { quotesNothing: true }, async (_, { workspace, project }) => {
    await rememberIdentities(workspace, [project]);
    return describeIdentity(workspace, project);
  }),
  /** Pairs a project under a name, or with an identity that another machine has. With neither, the pairing goes. */
  'identity/pair': post({ ...oneProject, name, id }, async (input, { workspace }) => {
    const { project } = await openProject(workspace, input.project);
    if (input.id) await pairProject(workspace.store, project, input.id);
    else await pairByName(workspace.store, project, input.name);
  }),
  'repository-memory': get({ ...oneProject, folder: pathInput }, async (input, { workspace }) => {
    const { survey, folder } = await openProject(workspace, input.project);
    return describeComparison(workspace, folder, requireUnread(workspace, survey, input.folder));
  }),
};
