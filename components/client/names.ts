import { distinctNames } from '@/lib/base/distinct-names';
import { shortPath } from '@/lib/i18n/short-path';
import { type ProjectView, useApi } from './api';
import { baseName, pathFrom, useFacts } from './facts';

const NO_PROJECTS: ProjectView[] = [];
const knownNames = new WeakMap<ProjectView[], Map<string, string>>();

/** The projects that the sidebar has fetched. */
export function useProjects(): ProjectView[] {
  return useApi('projects', {}, { revalidateIfStale: false }).data?.projects ?? NO_PROJECTS;
}

/** Returns a function that names a project, so that two of one name can be told apart. */
export function useProjectName(): (project: string) => string {
  const projects = useProjects();
  const names = knownNames.get(projects) ?? distinctNames(projects);
  knownNames.set(projects, names);
  return (project) => names.get(project) ?? baseName(project);
}

/** Returns a function that names a project's file: from the memory folder if it lies there, else by its short path. */
export function useFileName(): (path: string, project?: string) => string {
  const [projects, { home }] = [useProjects(), useFacts()];
  return (path, project) => {
    const folder = projects.find((each) => each.path === project)?.memoryFolder;
    const inFolder = folder ? shortPath(path, folder) : path;
    return inFolder === path ? pathFrom(path, project, home) : inFolder.slice(2);
  };
}
