import { firstLineOf, referencesOf } from '../../document/parse';
import type { Reason } from '../../loader/types';
import type { MemoryFile } from '../../projects/survey';
import { withIntendedScope } from '../intended-scope';
import { locationAt } from '../quote';
import type { Facts, Rule, TextFile } from '../rule';
import { isProseForClaude } from '../scope';

/** `right` is the path at which it would be read. A file may already be there. */
interface Data {
  reason: Reason;
  right: string;
}

/** Teams keep a copy of the memory in git, or have an instruction send Claude to notes that lie there. */
function isKeptOnPurpose({ disk, texts, folders }: Facts, { path, content }: MemoryFile): boolean {
  if (content && content.hash === folders[0]?.index.content?.hash) return true;
  const name = /(?:\.claude\/)?memory\/MEMORY\.md$/.exec(path.replaceAll(disk.path.sep, '/'))?.[0];
  const namesIt = (file: TextFile): boolean =>
    referencesOf(file.content).some(({ target }) => target.replace(/^\.\//, '') === name);
  return texts.some((file) => file.layer !== 'auto' && isProseForClaude(file) && namesIt(file));
}

export const fileNeverRead: Rule<Data> = {
  level: 'warning',
  offers: [],

  find: (facts) =>
    facts.files.flatMap((file) => {
      const { reason, values, path, content } = file;
      if (!['wrong-case', 'wrong-place', 'rule-extension'].includes(reason) || file.importer) return [];
      if (file.layer === 'auto' && isKeptOnPurpose(facts, file)) return [];
      const right = String(values?.right ?? path.replace(/\.\w+$/, '.md'));
      return {
        ...locationAt(file, content ? firstLineOf(content) : 1),
        key: '',
        about: content?.hash,
        message: { id: `reason.${reason}`, values },
        data: { reason, right },
      };
    }),

  repair({ findings: [{ data }], tools }) {
    // Another tool's rule also names its scope in that tool's words.
    if (data.reason === 'rule-extension') tools.edit((text) => withIntendedScope(text) ?? text);
    tools.moveTo(data.right);
  },
};
