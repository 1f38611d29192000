import * as z from 'zod';
import { CONNECTION } from '../../connection/choices';
import { startRefresh } from '../../connection/start-refresh';
import { connectionStatus } from '../../connection/status';
import { thisCopy } from '../../connection/this-copy';
import { get, post } from '../endpoint';

export const connectionEndpoints = {
  connection: get({}, { quotesNothing: true }, (_, { workspace, t }) => {
    const status = connectionStatus(workspace);
    return { ...status, problems: status.problems.map(({ id, values }) => t(id, values)) };
  }),
  'connection/choices': post({ askFirst: z.boolean() }, async (input, { workspace }) => {
    await workspace.store.change(CONNECTION, (choices) => ({ ...choices, ...input }));
    return input;
  }),
  'connection/prepare': post({}, (_, { workspace: { options, machine } }) => {
    const env = { ...machine.env, HOME: machine.home, USERPROFILE: machine.home };
    startRefresh(thisCopy(options), options.cwd, 'connect', env);
    return {};
  }),
};
