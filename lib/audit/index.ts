import { inSlices } from '../base/slices';
import { directivesOf } from '../document/claims/directives';
import { mentionsOf } from '../document/claims/mentions';
import { plansOf } from '../document/claims/plans';
import { statesOf } from '../document/claims/states';
import { secretsOf } from '../document/masked';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import { dismissalTest } from './dismissals';
import { factsOf } from './facts';
import { gitFailureFindings } from './git-failures';
import { heldPaths, withoutHeldQuotes } from './held';
import { opinionFindings } from './opinions';
import { agesOfSurvey, projectAges, projectAgesNow } from './project-ages';
import { loadReferences } from './references/load';
import type { Facts } from './rule';
import { notePassages } from './rules/duplicate-memory';
import { runRules } from './run-rules';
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
  const found = [...(await runRules(facts)), ...opinions, ...gitFailureFindings(facts)];
  const all = withoutHeldQuotes(found, heldPaths(workspace, facts.survey));
  return { open: all.filter((each) => !isDismissed(each)), dismissed: all.filter(isDismissed) };
}

/** The open findings of any survey, such as one of a plan's overlay. It is not cached. */
export async function auditSurvey(workspace: Workspace, disk: Disk, survey: Survey): Promise<Finding[]> {
  return (await auditFacts(workspace, factsOf(workspace, disk, survey, agesOfSurvey(workspace, survey)))).open;
}

const READERS = [secretsOf, plansOf, mentionsOf, statesOf, directivesOf, notePassages];

export async function projectAudit(workspace: Workspace, project: Project): Promise<Audit> {
  const rows = await projectAges(workspace, project);
  await loadReferences(workspace, project);
  const warm = (): Promise<void> =>
    inSlices(
      rows,
      ({ file: { content, role } }) => content && role === 'topic' && READERS.map((read) => read(content)),
    );
  const audit = (): Promise<Audit> =>
    auditFacts(
      workspace,
      factsOf(workspace, workspace.disk, workspace.surveyNow(project), projectAgesNow(workspace, project)),
    );
  if (!workspace.isFresh('audit', project)) await warm();
  return workspace.derived('audit', project, audit);
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}
