import type { Project } from './discover';

/** A project with the memory folders that it has left behind, which its audit covers too. */
export function withLeftBehind(project: Project, all: readonly Project[]): Project[] {
  return [
    project,
    ...all.filter((other) => other.stranded?.formerPath === project.path && other.path !== project.path),
  ];
}
