import { distinctNames } from '@/lib/base/distinct-names';
import { shortPath } from '@/lib/i18n/short-path';
import { type ProjectView, useApi } from './api';
import { baseName, pathFrom, useFacts } from './facts';

const NO_PROJECTS: ProjectView[] = [];
const USUAL_MEMORY_FOLDER = /^.*[\\/]\.claude[\\/]projects[\\/][\w-]+[\\/]memory[\\/]/;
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
    // The projects can come after the page, and until then a memory folder is known by its usual place.
    const usual = projects === NO_PROJECTS && USUAL_MEMORY_FOLDER.exec(path);
    if (usual) return path.slice(usual[0].length);
    const inFolder = folder ? shortPath(path, folder) : path;
    return inFolder === path ? pathFrom(path, project, home) : inFolder.slice(2);
  };
}

/** Where `paths` lie in the memory folders of several projects, the function puts a file's project before its name. */
export function useOwnedName(paths: readonly string[]): (path: string, name: string) => string {
  const [projects, projectName] = [useProjects(), useProjectName()];
  const byFolder = new Map(projects.map(({ memoryFolder, path }) => [memoryFolder, path]));
  const ownerOf = (path: string): string | undefined =>
    [...path.matchAll(/[\\/]/g)].map(({ index }) => byFolder.get(path.slice(0, index))).findLast(Boolean);
  const spans = new Set(paths.flatMap((path) => ownerOf(path) ?? [])).size > 1;
  return (path, name) => {
    const owner = spans && ownerOf(path);
    return owner ? `${projectName(owner)} · ${name}` : name;
  };
}
