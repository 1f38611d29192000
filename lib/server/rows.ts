import { readAuditConfig } from '../audit/config';
import { textDates } from '../history/versions';
import type { Dates } from '../inventory/age';
import { areSameRows, type Row, rowsOf } from '../inventory/rows';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import { figuresOf } from '../text/figures';
import { inSlices } from './slices';
import type { Workspace } from './workspace';

function datesOf(workspace: Workspace): Dates {
  return {
    today: workspace.today.get(),
    probe: workspace.probe,
    committed: (file) => workspace.commits.get(file),
    history: (file) => textDates(workspace, file),
  };
}

/** The ages and staleness of any survey's files, such as one of a plan's overlay. It is not cached. */
export function rowsOfSurvey(workspace: Workspace, survey: Survey): Row[] {
  return rowsOf(survey, datesOf(workspace), readAuditConfig(workspace).shelfLives);
}

/** A project's rows, at once. Outside a computation, `projectRows` is the one to call. */
export function projectRowsNow(workspace: Workspace, project: Project): Row[] {
  return workspace.derived('rows', project, () => rowsOfSurvey(workspace, workspace.surveyNow(project)), areSameRows);
}

export async function projectRows(workspace: Workspace, project: Project): Promise<Row[]> {
  const { files } = await workspace.survey(project);
  await workspace.commits.load(files);
  if (!workspace.isFresh('rows', project)) await inSlices(files, ({ content }) => content && figuresOf(content));
  return projectRowsNow(workspace, project);
}
