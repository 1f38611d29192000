import type { Rule } from '../rule';

export const invalidConfig: Rule<Record<string, never>> = {
  level: 'error',
  offers: ['open'],

  find: ({ team }) => (team?.fault ? [{ ...team.fault, path: team.path, key: team.fault.message.id, data: {} }] : []),
};
