import { opinionFindings } from '../claude/opinions';
import type { Disk } from '../disk/disk';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import { projectRows, projectRowsNow, rowsOfSurvey } from '../server/rows';
import { inSlices } from '../server/slices';
import type { Workspace } from '../server/workspace';
import { dismissalTest } from './dismissals';
import { factsOf } from './facts';
import { secretsOf } from './quote';
import type { Facts } from './rule';
import { notePassages } from './rules/duplicate-memory';
import { runRules } from './run-rules';
import { commandsOf } from './text/commands';
import { directivesOf } from './text/directives';
import { pathsOf } from './text/paths';
import { plansOf } from './text/plans';
import { statesOf } from './text/states';
import type { Finding } from './types';

export interface Audit {
  /** Worst first. */
  open: Finding[];
  dismissed: Finding[];
}

/** Runs the rules, adds a model's saved findings, and sets the dismissed ones apart. */
export async function auditFacts(workspace: Workspace, facts: Facts): Promise<Audit> {
  const isDismissed = dismissalTest(workspace);
  const opinions = opinionFindings(workspace, facts);
  const all = [...(await runRules(facts)), ...opinions];
  return { open: all.filter((each) => !isDismissed(each)), dismissed: all.filter(isDismissed) };
}

/** The open findings of any survey, such as one of a plan's overlay. It is not cached. */
export async function auditSurvey(workspace: Workspace, disk: Disk, survey: Survey): Promise<Finding[]> {
  return (await auditFacts(workspace, factsOf(workspace, disk, survey, rowsOfSurvey(workspace, survey)))).open;
}

const READERS = [secretsOf, plansOf, pathsOf, commandsOf, statesOf, directivesOf, notePassages];

export async function projectAudit(workspace: Workspace, project: Project): Promise<Audit> {
  const rows = await projectRows(workspace, project);
  const warm = (): Promise<void> =>
    inSlices(
      rows,
      ({ file: { content, role } }) => content && role === 'topic' && READERS.map((read) => read(content)),
    );
  const audit = (): Promise<Audit> =>
    auditFacts(
      workspace,
      factsOf(workspace, workspace.disk, workspace.surveyNow(project), projectRowsNow(workspace, project)),
    );
  if (!workspace.isFresh('audit', project)) await warm();
  return workspace.derived('audit', project, audit);
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}
