import { firstLineOf } from '../../document/parse';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const fileNeverRead: Rule<'file-never-read'> = ({ files }) =>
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
  });
