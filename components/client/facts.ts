import { createContext, use } from 'react';
import type { PageFacts } from '@/lib/http/bridge';
import { shortPath } from '@/lib/i18n/short-path';

export const FactsContext = createContext<PageFacts | undefined>(undefined);

export function useFacts(): PageFacts {
  return use(FactsContext) as PageFacts;
}

/** A path as people write it: from `project` if it lies there, else from `~`. */
export function pathFrom(path: string, project: string | undefined, home: string): string {
  const inProject = project && project !== home && path !== project ? shortPath(path, project) : path;
  return inProject === path ? shortPath(path, home) : inProject.slice(2);
}

export function useShortPath(project?: string): (path: string) => string {
  const { home } = useFacts();
  return (path) => pathFrom(path, project, home);
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) || path;
}
