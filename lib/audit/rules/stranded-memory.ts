import { slugOf } from '../../loader/slug';
import type { Owner } from '../../projects/project';
import type { Hit, ProjectFacts, Rule } from '../rule';

/** The path is the memory folder. `project` is the id of the stranded project. */
interface Data extends Owner {
  project: string;
  cause: 'gone' | 'moved' | 'unknown' | 'subfolder';
  formerPath?: string;
  /** For a subagent's second store, whose path is a file in it: the store that the agent uses, and the subfolder. */
  second?: { into: string; subfolder: string };
}

const hashesOf = (files: ProjectFacts['files']): string => files.map(({ content }) => content?.hash).join();

/** A subagent that has worked in a subfolder starts a store there, which it never sees from the project's folder. */
function secondStores({ disk, machine, folders, survey: { project, context } }: ProjectFacts): Hit<Data>[] {
  const { join, resolve } = disk.path;
  return folders.flatMap(({ folder, index, topics, skipReason }): Hit<Data> | [] => {
    const files = [index, ...topics].filter(({ content }) => content);
    const start = resolve(folder, '..', '..', '..');
    if (!context || !index.agent || skipReason || !files[0] || start === context.cwd) return [];
    const into = join(context.cwd, disk.path.relative(start, folder));
    if (!disk.contains(context.cwd, start) || !folders.some((each) => each.folder === into && !each.skipReason))
      return [];
    const subfolder = disk.relative(context.cwd, start);
    const isStartedThere = disk.exists(join(context.configDir, 'projects', slugOf(start, machine.platform)));
    return {
      path: files[0].path,
      level: isStartedThere ? 'note' : 'warning',
      key: '',
      about: hashesOf(files),
      message: { id: 'rules.stranded-memory.second', values: { agent: index.agent, subfolder, count: files.length } },
      data: { project: project.path, cause: 'subfolder', second: { into, subfolder } },
    };
  });
}

export const strandedMemory: Rule<Data> = {
  level: 'warning',
  offers: ({ second }) => (second ? [] : ['merge-folder']),

  find(facts) {
    const { project } = facts.survey;
    if (!project.stranded) return secondStores(facts);
    const { files } = facts;
    if (files.length === 0) return [];
    const { cause, formerPath = '', belongsTo = '', candidates, matchedBy } = project.stranded;
    const sign = candidates ? 'several' : (matchedBy ?? 'none').replace('-', '_');
    const values = { cause, formerPath, count: files.length, belongsTo, sign, candidates: candidates?.length ?? 0 };
    const data = { project: project.path, ...project.stranded };
    return [{ path: project.memoryFolder, key: '', about: hashesOf(files), values, data }];
  },

  canRepair: ({ second }) => second !== undefined,
  repair({ findings: [{ data }], tools }) {
    if (data.second) tools.mergeFolderInto(data.second.into, data.second.subfolder);
  },
};
