import { passedBy } from '../base/days';
import { inSlices } from '../base/slices';
import { ageReader, type DatedFile, type Dates } from '../evidence/age';
import { type AgedFile, agedFilesOf, areSameAges } from '../evidence/aged-files';
import { textDates } from '../history/versions';
import { listMemoryFiles } from '../loader/memory-files';
import type { Project } from '../projects/project';
import type { MemoryFile, Survey } from '../projects/survey';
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

const ratedSurveys = new WeakMap<Survey, Promise<void>>();

/** Gets the facts that ages and ratings take. Every answer asks, so it looks at a survey's files once. */
function rated(survey: Survey, workspace: Workspace): Promise<void> {
  const done = ratedSurveys.get(survey) ?? workspace.analyse(survey, 'rating').then((keep) => keep());
  ratedSurveys.set(survey, done);
  return done;
}

export async function projectAges(workspace: Workspace, project: Project): Promise<AgedFile[]> {
  const survey = await workspace.survey(project);
  await Promise.all([workspace.commits.load(survey.files), rated(survey, workspace)]);
  const rows = (): AgedFile[] => {
    const { shelfLives } = projectConfig(workspace, project).config;
    return agedFilesOf(workspace.surveyNow(project), datesOf(workspace), workspace.today.get(), shelfLives);
  };
  return workspace.derived('rows', project, rows, areSameAges);
}

type Wanted = Pick<MemoryFile, 'path' | 'layer'>;

/** When some of a project's files last changed, by path. It seldom takes a survey. */
export async function changesOf(workspace: Workspace, project: Project, wanted: readonly Wanted[]) {
  const { disk } = workspace;
  const read = (file: Pick<MemoryFile, 'path' | 'layer' | 'name'>) => {
    const content = disk.content(file.path);
    return content ? { ...file, realPath: disk.realPath(file.path), content } : [];
  };
  const datedAmong = (some: readonly DatedFile[], neighbours: readonly DatedFile[]) => {
    const ageOf = ageReader(neighbours, datesOf(workspace));
    return some.map((file) => ({ file, age: ageOf(file) }));
  };
  const withChanges = (rows: ReturnType<typeof datedAmong>) =>
    new Map(rows.map(({ file, age }) => [file.path, age.since]));
  const files = wanted.flatMap(read);
  await workspace.commits.load(files);
  const alone = datedAmong(files, files);
  // A file's own time counts only if its neighbours' show that they were not all copied at once.
  const unsure = alone.filter(
    ({ file, age }) => age.source === 'copied' || (age.source === 'mtime' && file.layer === 'auto'),
  );
  if (unsure.length === 0) return withChanges(alone);
  const notes = new Map<string, DatedFile>();
  await inSlices(listMemoryFiles(disk, project.memoryFolder).names, (name) => {
    for (const note of [read({ path: disk.path.join(project.memoryFolder, name), layer: 'auto', name })].flat())
      notes.set(note.path, note);
  });
  const own = unsure.flatMap(({ file }) => (file.layer === 'auto' && notes.get(file.path)) || []);
  if (own.length < unsure.length) return withChanges(await projectAges(workspace, project));
  return withChanges([...alone, ...datedAmong(own, [...notes.values()])]);
}
