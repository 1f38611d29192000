import { countNewlines } from '../../markdown/lines';
import { MASK } from '../../secrets';
import { groupBy } from '../../text/group-by';
import { lineOf, secretsOf, spotAt } from '../quote';
import type { Rule } from '../rule';

export const secret: Rule<'secret'> = ({ texts, archived }) =>
  [...texts, ...archived].flatMap((file) => {
    const { content } = file;
    return [...groupBy(secretsOf(content), ({ line }) => line).values()].map(
      ([{ kind, vendor, line, start, end }]) => ({
        ...spotAt(file, line, MASK),
        about: lineOf(content, line),
        message: { id: `rules.secret.kinds.${kind}`, values: { vendor: vendor ?? '' } },
        data: { kind, lastLine: line + countNewlines(content.text, start, end) },
      }),
    );
  });
