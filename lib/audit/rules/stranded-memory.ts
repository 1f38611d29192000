import type { Owner } from '../../projects/likely-owner';
import type { Rule } from '../rule';

/** The path is the memory folder. `project` is the id of the stranded project. */
interface Data extends Owner {
  project: string;
  cause: 'gone' | 'moved' | 'unknown';
  formerPath?: string;
}

export const strandedMemory: Rule<Data> = {
  level: 'warning',
  offers: ['merge-folder'],

  find({ survey: { project }, files }) {
    if (!project.stranded || files.length === 0) return [];
    const { cause, formerPath, belongsTo, candidates, matchedBy } = project.stranded;
    const sign = candidates ? 'several' : (matchedBy ?? 'none').replace('-', '_');
    return [
      {
        path: project.memoryFolder,
        key: '',
        about: files.map(({ content }) => content?.hash).join(),
        values: {
          cause,
          formerPath: formerPath ?? '',
          count: files.length,
          belongsTo: belongsTo ?? '',
          sign,
          candidates: candidates?.length ?? 0,
        },
        data: { project: project.path, ...project.stranded },
      },
    ];
  },
};
