import { groupBy } from '../../base/group-by';
import { originalOf } from '../../document/leftovers';
import { referencesOf } from '../../document/parse';
import { linkResolver } from '../../projects/link-targets';
import type { MemoryFolder } from '../../projects/memory-folder';
import { type InFolder, liveIndexes } from '../indexes';
import { aboutFile } from '../places';
import type { ProjectFacts, Rule } from '../rule';
import { isProseForClaude } from '../scope';

/** The notes that an instruction file names, and those that they lead to. Claude finds these without the index. */
function namedByInstructions(
  { disk, probe, machine, survey, texts }: ProjectFacts,
  { folder, topics, links }: MemoryFolder,
) {
  const find = linkResolver(disk, folder, machine.home, topics);
  const named = new Set(
    texts
      .filter((file) => file.layer !== 'auto' && isProseForClaude(file))
      .flatMap(({ content }) => referencesOf(content))
      .flatMap((reference) => {
        const note = find({ ...reference, style: 'bare' }, 'MEMORY.md');
        // A name that the project has too, such as `README.md`, means the project's file.
        return note && !probe.exists(disk.path.resolve(survey.project.path, note.name)) ? note.path : [];
      }),
  );
  const next = groupBy(named.size > 0 ? links : [], ({ from }) => from);
  for (const path of named) for (const { to } of next.get(path) ?? []) if (to) named.add(to);
  return named;
}

export const orphanMemory: Rule<InFolder> = {
  level: 'warning',
  offers: ['archive'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ data, ...folder }) => {
      // A copy left by a sync tool is reported as that.
      const orphans = folder.topics.filter(
        ({ reach, archived, name }) => reach === 'orphan' && !archived && !originalOf(name),
      );
      const named = orphans.length > 0 ? namedByInstructions(facts, folder) : undefined;
      return orphans.flatMap((note) => (note.content && !named?.has(note.path) ? { ...aboutFile(note), data } : []));
    }),

  repair: ({ tools }) => tools.linkFromIndex(),
};
