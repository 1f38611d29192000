import { perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { findHidden, withoutHidden } from '../../document/hidden';
import { lineCounter } from '../../document/lines';
import { documentOf } from '../../document/model';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

const linesWithHidden = perContent((content) => groupBy(findHidden(documentOf(content)), lineCounter(content.text)));

/** One finding a line. */
export const hiddenCharacters: Rule<{ count: number }> = {
  level: 'warning',
  offers: ['edit'],

  find: ({ texts }) =>
    texts.flatMap((file) =>
      [...linesWithHidden(file.content)].map(([line, { length: count, 0: first }]) => ({
        ...locationAt(file, line, file.content.text.charAt(first)),
        values: { count },
        data: { count },
      })),
    ),

  repair: ({ tools }) => tools.edit(withoutHidden),
};
