import { documentOf } from '../../document/model';
import { isSkill } from '../../loader/skills';
import { divergedCopies, NEARLY_ALL, sayingsIn } from '../copies';
import { aboutFile } from '../places';
import type { Rule, TextFile } from '../rule';

const linesIn = ({ content }: TextFile): string[] => [...sayingsIn(documentOf(content)).keys()];

/** Teams often keep one text under both names, and then Claude misses nothing. */
function isSaidElsewhere(file: TextFile, texts: readonly TextFile[]): boolean {
  const loadsWithIt = ({ status, layer, nestedIn }: TextFile): boolean =>
    status !== 'skipped' && layer !== 'auto' && (!nestedIn || nestedIn === file.nestedIn);
  const said = new Set(texts.filter((each) => !isSkill(each) && loadsWithIt(each)).flatMap(linesIn));
  const lines = linesIn(file);
  return lines.filter((line) => said.has(line)).length >= lines.length * NEARLY_ALL;
}

/** `rival` is the `CLAUDE` file that switches it off. `original` is one that it looks like a copy of. */
export const agentsMdShadowed: Rule<{ rival: string; original?: string }> = {
  level: 'warning',
  offers: ({ original }) => (original ? ['compare-copy'] : []),

  async find(facts) {
    const copies = await divergedCopies(facts);
    return facts.texts.flatMap((file) => {
      const { reason, values } = file;
      // A skill that is copied into a repository brings its own `AGENTS.md`, which was never meant as project memory.
      if (reason !== 'agents-shadowed' || /[\\/]\.\w+[\\/]skills[\\/]/.test(file.path)) return [];
      const copy = copies.find(({ outdated, current }) => outdated.file === file || current.file === file);
      if (copy?.parted || isSaidElsewhere(file, facts.texts)) return [];
      const rival = String(values?.rival);
      return { ...aboutFile(file), values: { rival }, data: { rival, original: copy?.current.file.path } };
    });
  },

  // Importing a copy would load its rules beside their opposites.
  canRepair: ({ original }) => !original,
  repair: ({ findings: [{ data }], tools }) => tools.importBeside(data.rival),
};
