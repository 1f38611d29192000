import { inSlices } from '../base/slices';
import { figuresOf } from '../document/figures';
import type { Dates } from '../evidence/age';
import { type AgedFile, agedFilesOf, areSameAges } from '../evidence/aged-files';
import { textDates } from '../history/versions';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import type { Workspace } from '../workspace/workspace';
import { projectConfig } from './team-config';

function datesOf(workspace: Workspace): Dates {
  return {
    today: workspace.today.get(),
    probe: workspace.probe,
    committed: (file) => workspace.commits.get(file),
    history: (file) => textDates(workspace.store, file),
  };
}

/** The ages and staleness of any survey's files, such as one of a plan's overlay. It is not cached. */
export function agesOfSurvey(workspace: Workspace, survey: Survey): AgedFile[] {
  return agedFilesOf(survey, datesOf(workspace), projectConfig(workspace, survey.project).config.shelfLives);
}

/** A project's rows, at once. Outside a computation, `projectAges` is the one to call. */
export function projectAgesNow(workspace: Workspace, project: Project): AgedFile[] {
  return workspace.derived('rows', project, () => agesOfSurvey(workspace, workspace.surveyNow(project)), areSameAges);
}

export async function projectAges(workspace: Workspace, project: Project): Promise<AgedFile[]> {
  const { files } = await workspace.survey(project);
  await workspace.commits.load(files);
  if (!workspace.settled('rows', project)) await inSlices(files, ({ content }) => content && figuresOf(content));
  return projectAgesNow(workspace, project);
}
