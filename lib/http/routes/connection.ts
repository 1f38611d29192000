import * as z from 'zod';
import { CONNECTION } from '../../connection/choices';
import { startRefresh } from '../../connection/start-refresh';
import { connectionStatus } from '../../connection/status';
import { thisCopy } from '../../connection/this-copy';
import { endpoint } from '../endpoint';

export const connectionEndpoints = {
  connection: endpoint({
    method: 'GET',
    quotesNothing: true,
    input: z.object({}),
    run(_, { workspace, t }) {
      const status = connectionStatus(workspace);
      return { ...status, problems: status.problems.map(({ id, values }) => t(id, values)) };
    },
  }),
  'connection/choices': endpoint({
    method: 'POST',
    input: z.object({ askFirst: z.boolean() }),
    async run(input, { workspace }) {
      await workspace.store.change(CONNECTION, (choices) => ({ ...choices, ...input }));
      return input;
    },
  }),
  'connection/prepare': endpoint({
    method: 'POST',
    input: z.object({}),
    run(_, { workspace: { options, machine } }) {
      const env = { ...machine.env, HOME: machine.home, USERPROFILE: machine.home };
      startRefresh(thisCopy(options), options.cwd, 'connect', env);
      return {};
    },
  }),
};
