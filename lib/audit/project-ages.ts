import { passedBy } from '../base/days';
import { ageReader, type Dates } from '../evidence/age';
import { type AgedFile, agedFilesOf, areSameAges } from '../evidence/aged-files';
import { textDates } from '../history/versions';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';
import { projectConfig } from './team-config';

function datesOf(workspace: Workspace): Dates {
  return {
    hasPassed: passedBy(workspace.today.get()),
    probe: workspace.probe,
    committed: (file) => workspace.commits.get(file),
    history: (file) => textDates(workspace.store, file),
  };
}

/** A project's rows, at once. Outside a computation, `projectAges` is the one to call. */
function projectAgesNow(workspace: Workspace, project: Project): AgedFile[] {
  const rows = (): AgedFile[] => {
    const { shelfLives } = projectConfig(workspace, project).config;
    return agedFilesOf(workspace.surveyNow(project), datesOf(workspace), workspace.today.get(), shelfLives);
  };
  return workspace.derived('rows', project, rows, areSameAges);
}

export async function projectAges(workspace: Workspace, project: Project): Promise<AgedFile[]> {
  const { files } = await workspace.survey(project);
  await workspace.commits.load(files);
  return projectAgesNow(workspace, project);
}

/** When some of a project's files last changed, by path. Unless it goes by a file's own time, that takes no survey. */
export async function changesOf(
  workspace: Workspace,
  project: Project,
  wanted: readonly Pick<MemoryFile, 'path' | 'layer'>[],
): Promise<Map<string, number | undefined>> {
  const { disk } = workspace;
  const files = wanted.flatMap(({ path, layer }) => {
    const content = disk.read(path);
    return typeof content === 'string' ? [] : { path, layer, realPath: disk.realPath(path), content };
  });
  await workspace.commits.load(files);
  const ageOf = ageReader(files, datesOf(workspace));
  const alone = files.map((file) => ({ file, age: ageOf(file) }));
  const needsNeighbours = alone.some(({ age }) => age.source === 'mtime' || age.source === 'copied');
  const rows = needsNeighbours ? await projectAges(workspace, project) : alone;
  return new Map(rows.map(({ file, age }) => [file.path, age.since]));
}
