import type { Reason } from '../../loader/types';
import type { MemoryFile } from '../../projects/survey';
import { isCommitted, isNamedByInstruction } from '../committed';
import { withIntendedScope } from '../intended-scope';
import { aboutFile } from '../places';
import type { ProjectFacts, Rule } from '../rule';

/** Teams keep a copy of the memory in git, or have an instruction send Claude to notes that lie there. */
async function isKeptOnPurpose(facts: ProjectFacts, { path, content }: MemoryFile): Promise<boolean> {
  const { disk, folders } = facts;
  if (content && content.hash === folders[0]?.index.content?.hash) return true;
  const name = /(?:\.claude\/)?memory\/MEMORY\.md$/.exec(path.replaceAll(disk.path.sep, '/'))?.[0];
  // What git tracks is for `memory-in-repository`, which moves none of a team's files.
  return isNamedByInstruction(facts, name) || (await isCommitted(facts, path)) !== false;
}

/** `right` is the path at which it would be read. A file may already be there. */
export const fileNeverRead: Rule<{ reason: Reason; right: string }> = {
  level: 'warning',
  offers: [],

  async find(facts) {
    const unread = facts.files.filter(
      ({ reason, importer }) => ['wrong-case', 'wrong-place', 'rule-extension'].includes(reason) && !importer,
    );
    const kept = await Promise.all(unread.map((file) => file.layer === 'auto' && isKeptOnPurpose(facts, file)));
    return unread
      .filter((_, at) => !kept[at])
      .map((file) => {
        const { reason, values, path } = file;
        const right = String(values?.right ?? path.replace(/\.\w+$/, '.md'));
        return { ...aboutFile(file), message: { id: `reason.${reason}`, values }, data: { reason, right } };
      });
  },

  repair({ findings: [{ data }], tools }) {
    // Another tool's rule also names its scope in that tool's words.
    if (data.reason === 'rule-extension') tools.edit((text) => withIntendedScope(text) ?? text);
    tools.moveTo(data.right);
  },
};
