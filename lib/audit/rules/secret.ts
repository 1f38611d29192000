import { groupBy } from '../../base/group-by';
import { countNewlines } from '../../document/lines';
import { secretsOf } from '../../document/masked';
import { lineOf } from '../../document/parse';
import { MASK } from '../../document/secrets';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const secret: Rule<'secret'> = ({ texts, archived }) =>
  [...texts, ...archived].flatMap((file) => {
    const { content } = file;
    return [...groupBy(secretsOf(content), ({ line }) => line).values()].map(
      ([{ kind, vendor, line, start, end }]) => ({
        ...locationAt(file, line, MASK),
        about: lineOf(content, line),
        message: { id: `rules.secret.kinds.${kind}`, values: { vendor: vendor ?? '' } },
        data: { kind, lastLine: line + countNewlines(content.text, start, end) },
      }),
    );
  });
