import { perContent } from '../../disk/volume';
import { lineCounter } from '../../markdown/lines';
import { groupBy } from '../../text/group-by';
import { spotAt } from '../quote';
import type { Rule } from '../rule';
import { findHidden } from '../text/hidden';

const linesWithHidden = perContent(({ text }) => groupBy(findHidden(text), lineCounter(text)));

export const hiddenCharacters: Rule<'hidden-characters'> = ({ texts }) =>
  texts.flatMap((file) =>
    [...linesWithHidden(file.content)].map(([line, { length: count, 0: first }]) => ({
      ...spotAt(file, line, file.content.text.charAt(first)),
      values: { count },
      data: { count },
    })),
  );
