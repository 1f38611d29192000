import { notFound } from '../references/not-found';
import { repositoryRoots } from '../references/sources';
import type { Rule } from '../rule';

export const historyNotChecked: Rule<{ reason: 'no-repository' | 'shallow' }> = {
  level: 'note',
  offers: [],

  find(facts) {
    const { references, survey } = facts;
    if (repositoryRoots(facts).length > 0) {
      const message = { id: 'rules.history-not-checked.shallow' } as const;
      return references.shallow.map((path) => ({ path, message, data: { reason: 'shallow' } }));
    }
    const absent = [...notFound(facts, 'path'), ...notFound(facts, 'script')];
    const isInProject = absent.some(({ mention }) => !/^~?\//.test(mention.written));
    return isInProject ? [{ path: survey.project.path, data: { reason: 'no-repository' } }] : [];
  },
};
