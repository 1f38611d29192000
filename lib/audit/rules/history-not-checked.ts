import type { PassedLimit } from '../../evidence/references/types';
import { notFound } from '../references/not-found';
import { repositoryRoots } from '../references/sources';
import type { Rule } from '../rule';

export const historyNotChecked: Rule<{ reason: 'no-repository' | 'shallow' | PassedLimit['cause'] }> = {
  level: 'note',
  offers: [],

  find(facts) {
    const { references, survey } = facts;
    if (repositoryRoots(facts, facts.survey).length > 0) {
      const message = { id: 'rules.history-not-checked.shallow' } as const;
      return [
        ...references.shallow.map((path) => ({ path, message, data: { reason: 'shallow' as const } })),
        ...references.limits.map(({ root, cause, limit, name = '' }) => ({
          path: root,
          key: cause,
          message: { id: 'rules.history-not-checked.limit' as const, values: { cause, limit, name } },
          data: { reason: cause },
        })),
      ];
    }
    const absent = [...notFound(facts, 'path'), ...notFound(facts, 'script')];
    const isInProject = absent.some(({ mention }) => !/^~?\//.test(mention.written));
    return isInProject ? [{ path: survey.project.path, data: { reason: 'no-repository' } }] : [];
  },
};
