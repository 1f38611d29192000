import { Refusal } from '../base/refusal';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/project';
import type { MemoryFile, StartOptions, Survey } from '../projects/survey';
import type { Catalogue } from './catalogue';

export interface FoundFile {
  file: MemoryFile;
  survey: Survey;
}

/** A project's survey for a way of starting that a request names. It may not name folders beyond known projects. */
export async function surveyFor(catalogue: Catalogue, project: Project, options: StartOptions = {}): Promise<Survey> {
  const { cwd, addDirs = [], touch } = options;
  const plain = await catalogue.survey(project);
  if (project.stranded || (!cwd && !touch && addDirs.length === 0)) return plain;
  const { probe } = catalogue;
  const added = catalogue.addDirs.map((folder) => probe.realPath(folder));
  const allowed = [...catalogue.projects().map(({ path }) => path), ...added];
  const folderAt = (written: string): string => {
    const folder = probe.realPath(probe.path.resolve(project.path, written));
    // A worktree belongs to its main checkout, wherever it lies.
    const places = [folder, findRepository(probe, folder)?.main ?? folder];
    if (!allowed.some((each) => places.some((place) => probe.contains(each, place))))
      throw new Refusal(403, 'error.folderNotListed', { path: written });
    if (!probe.isFolder(folder)) throw new Refusal(404, 'error.notAFolder', { path: written });
    return folder;
  };
  const start = cwd ? folderAt(cwd) : project.path;
  return catalogue.survey(project, {
    start: {
      cwd: start,
      addDirs: [...(catalogue.startOptions(project).addDirs ?? []), ...addDirs.map(folderAt)],
      touch: touch ? probe.path.resolve(start, touch) : undefined,
    },
  });
}

function pick(survey: Survey, path: string): MemoryFile | undefined {
  const { files, context } = survey;
  const real = context?.entries.find((entry) => entry.path === path)?.realPath ?? path;
  return (
    files.find((file) => file.path === path || file.realPath === real) ??
    context?.startup.find((entry) => entry.path === path)
  );
}

/** The only way from a path in a request to a file: it must be one that the loader found. */
export async function findFile(
  catalogue: Catalogue,
  path: string,
  projectPath?: string,
  options?: StartOptions,
): Promise<FoundFile> {
  const all = projectPath ? [catalogue.project(projectPath)] : catalogue.projects();
  const isLikely = (project: Project): boolean =>
    path.startsWith(project.memoryFolder) || path.startsWith(project.path);
  for (const project of [...all.filter(isLikely), ...all.filter((each) => !isLikely(each))]) {
    const survey = await surveyFor(catalogue, project, options);
    const file = pick(survey, path);
    if (file) return { file, survey };
  }
  throw new Refusal(404, 'error.unknownFile', { path });
}
