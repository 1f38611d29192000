import { fold } from '../../base/fold';
import { groupBy } from '../../base/group-by';
import { splitType } from '../../document/note-types';
import { ARCHIVE_FOLDER } from '../../projects/memory-folder';
import { type InFolder, liveIndexes } from '../indexes';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

const likeness = (name: string): string =>
  splitType(fold(name).replace(/^.*\/|\.md$/g, '')).rest.replace(/[\s_-]/g, '');

/** `candidates`: the folder's notes that the link may have meant, relative to the folder. */
export const deadIndexLink: Rule<InFolder & { target: string; candidates: string[] }> = {
  level: 'warning',
  offers: ['edit'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ folder, index, links, topics, data }) => {
      const { disk, probe, machine, survey } = facts;
      const exists = (written: string): boolean => {
        const target = written.replace(/^~(?=\/)/, () => machine.home).replace(/(?::\d+)+$/, '');
        const near = disk.path.resolve(folder, target);
        // Claude also links to files of the repository, by their path in it.
        return (
          (disk.contains(folder, near) ? disk : probe).exists(near) ||
          probe.exists(disk.path.resolve(survey.project.path, target))
        );
      };
      const dead = links.filter(
        ({ from, to, style, target }) =>
          from === index.path && style === 'link' && !to && /\.\w{1,10}$/.test(target) && !exists(target),
      );
      const alike = groupBy(dead.length > 0 ? topics : [], ({ name }) => likeness(name));
      return dead.map(({ line, target }) => ({
        ...locationAt(index, line, target),
        key: target,
        values: { target },
        data: { ...data, target, candidates: (alike.get(likeness(target)) ?? []).map(({ name }) => name) },
      }));
    }),

  repair({ findings, tools }) {
    const live = (names: string[]): string[] => names.filter((name) => !name.startsWith(`${ARCHIVE_FOLDER}/`));
    tools.mendLinks(new Map(findings.map(({ data }) => [data.target, live(data.candidates)])));
  },
};
