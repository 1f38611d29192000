import type { Rule } from '../rule';

export const strandedMemory: Rule<'stranded-memory'> = ({ survey: { project }, files }) => {
  if (!project.stranded || files.length === 0) return [];
  const { cause, formerPath } = project.stranded;
  return [
    {
      path: project.memoryFolder,
      key: '',
      about: files.map(({ content }) => content?.hash).join(),
      values: { cause, formerPath: formerPath ?? '', count: files.length },
      data: { project: project.path, cause, formerPath },
    },
  ];
};
