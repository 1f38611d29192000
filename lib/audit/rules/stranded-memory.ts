import type { Rule } from '../rule';

/** The path is the memory folder. `project` is the id of the stranded project. */
interface Data {
  project: string;
  cause: 'gone' | 'moved' | 'unknown';
  formerPath?: string;
  belongsTo?: string;
}

export const strandedMemory: Rule<Data> = {
  level: 'warning',
  offers: ['merge-folder'],

  find({ survey: { project }, files }) {
    if (!project.stranded || files.length === 0) return [];
    const { cause, formerPath, belongsTo } = project.stranded;
    return [
      {
        path: project.memoryFolder,
        key: '',
        about: files.map(({ content }) => content?.hash).join(),
        values: { cause, formerPath: formerPath ?? '', count: files.length, belongsTo: belongsTo ?? 'none' },
        data: { project: project.path, cause, formerPath, belongsTo },
      },
    ];
  },
};
