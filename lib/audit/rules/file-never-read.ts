import { firstLineOf } from '../../document/parse';
import type { Reason } from '../../loader/types';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** `right` is the path at which it would be read. A file may already be there. */
interface Data {
  reason: Reason;
  right: string;
}

export const fileNeverRead: Rule<Data> = {
  level: 'warning',
  offers: [],

  find: ({ files }) =>
    files.flatMap((file) => {
      const { reason, values, path, content } = file;
      if (!['wrong-case', 'wrong-place', 'rule-extension'].includes(reason) || file.importer) return [];
      const right = String(values?.right ?? path.replace(/\.\w+$/, '.md'));
      return {
        ...locationAt(file, content ? firstLineOf(content) : 1),
        key: '',
        about: content?.hash,
        message: { id: `reason.${reason}`, values },
        data: { reason, right },
      };
    }),

  repair: ({ findings: [{ data }], tools }) => tools.moveTo(data.right),
};
