import type { Rule } from '../rule';

/** The path is the memory folder. `projects` has one path for each unrelated project. */
export const sharedMemoryFolder: Rule<{ projects: string[] }> = {
  level: 'error',
  offers: ['separate'],

  find({ survey: { project, context }, sharers, disk }) {
    // A folder that a setting names is shared on purpose.
    const isChosen = context?.settings.autoMemoryDirectory.value || context?.settings.projectDirName.value;
    if (!context || isChosen || context.memory[0].skipReason || sharers.length === 0) return [];
    // In the preview of a new folder, the sharers are still those of the old one.
    if (context.memory[0].folder !== project.memoryFolder) return [];
    const projects = [...new Set([project, ...sharers].map(({ root }) => root))].sort();
    const values = { names: projects.map((each) => disk.path.basename(each)).join(', ') };
    const path = project.memoryFolder;
    return [{ path, cause: `shared\0${path}`, key: '', about: projects.join(), values, data: { projects } }];
  },
};
