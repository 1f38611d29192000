import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { requireUnread } from '../../edits/actions/copies';
import { openProject } from '../../edits/steps/target';
import { describeComparison } from '../../views/folder-comparison';
import { describeIdentity } from '../../views/identity';
import { MAX_PAIRING_LENGTH, pairByName, pairProject, rememberIdentities } from '../../workspace/identities';
import { endpoint } from '../endpoint';

const name = z.string().max(MAX_PAIRING_LENGTH).optional();

export const identityEndpoints = {
  identity: endpoint({
    method: 'GET',
    quotesNothing: true,
    input: z.object({ project: pathInput }),
    async run(input, { workspace }) {
      const project = workspace.project(input.project);
      await rememberIdentities(workspace, [project]);
      return describeIdentity(workspace, project);
    },
  }),
  /** Pairs a project under a name, or with an identity that another machine has. With neither, the pairing goes. */
  'identity/pair': endpoint({
    method: 'POST',
    input: z.object({ project: pathInput, name, id: z.string().min(1).max(4096).optional() }),
    async run(input, { workspace }) {
      const { project } = await openProject(workspace, input.project);
      await (input.id
        ? pairProject(workspace.store, project, input.id)
        : pairByName(workspace.store, project, input.name));
    },
  }),
  'repository-memory': endpoint({
    method: 'GET',
    input: z.object({ project: pathInput, folder: pathInput }),
    async run(input, { workspace }) {
      const { survey, folder } = await openProject(workspace, input.project);
      return describeComparison(workspace, folder, requireUnread(workspace, survey, input.folder));
    },
  }),
};
