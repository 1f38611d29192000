import { firstNames } from '../../base/first-names';
import type { Omission } from '../../evidence/references/types';
import { locationAt } from '../quote';
import { dropTrees } from '../references/drop-trees';
import type { Rule } from '../rule';
import { isLog } from '../scope';

const MAX_NAMED = 5;

export const incompleteList: Rule<Omit<Omission, 'line'>> = {
  level: 'note',
  offers: ({ block }) => (block ? ['edit', 'drop'] : ['edit']),
  drop: dropTrees,

  find: ({ texts, references }) =>
    texts.flatMap((file) =>
      (isLog(file) ? [] : (references.omissions[file.realPath] ?? [])).map(({ line, ...data }) => {
        const { missing, evidence } = data;
        const names = firstNames(missing, MAX_NAMED);
        return {
          ...locationAt(file, line),
          key: evidence.was,
          about: missing.join(),
          values: { folder: evidence.was, count: missing.length, names },
          data,
        };
      }),
    ),
};
