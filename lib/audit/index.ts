import { noteSketches } from '../analysis/passages';
import { inSlices } from '../base/slices';
import { CLAIM_READERS } from '../document/claims/readers';
import { secretsOf } from '../document/masked';
import type { Project } from '../projects/discover';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import { splitDismissed } from './dismissals';
import { factsOf } from './facts';
import { gitFailureFindings } from './git-failures';
import { heldPaths, withoutHeldQuotes } from './held';
import { opinionFindings } from './opinions';
import { agesOfSurvey, projectAges, projectAgesNow } from './project-ages';
import { loadReferences } from './references/load';
import { pathIndexOf } from './references/path-check';
import type { Facts } from './rule';
import { printsOf } from './rules/repeated-across-projects';
import { runRules } from './run-rules';
import type { Audit, Finding } from './types';

export type { Audit };

/** Runs the rules, and adds a model's saved findings. */
async function allFindings(workspace: Workspace, facts: Facts): Promise<Finding[]> {
  const opinions = opinionFindings(workspace, facts);
  const found = [...(await runRules(facts)), ...opinions, ...gitFailureFindings(facts)];
  return withoutHeldQuotes(found, heldPaths(workspace, facts.survey));
}

export async function auditFacts(workspace: Workspace, facts: Facts): Promise<Audit> {
  return splitDismissed(workspace, await allFindings(workspace, facts));
}

/** The open findings of any survey, such as one of a plan's overlay. It is not cached. */
export async function auditSurvey(workspace: Workspace, disk: Disk, survey: Survey): Promise<Finding[]> {
  return (await auditFacts(workspace, factsOf(workspace, disk, survey, agesOfSurvey(workspace, survey)))).open;
}

const READERS = [secretsOf, ...CLAIM_READERS, noteSketches];

/** The rules run without a pause, so their slow readings are made beforehand, one file at a time. */
async function warm(survey: Survey): Promise<void> {
  const notes = survey.files.flatMap(({ content, role }) => (content && role === 'topic' ? content : []));
  await inSlices(notes, (content) => READERS.map((read) => read(content)));
  await inSlices([() => pathIndexOf(survey.tree), () => printsOf(survey)], (read) => read());
}

/** The surveys whose files have been read and dated, each with the count of refreshes at that time. */
const prepared = new WeakMap<Survey, number>();

async function prepare(workspace: Workspace, project: Project): Promise<void> {
  const [known, refreshes] = [workspace.settled<Survey>('survey', project), workspace.refreshes.peek()];
  if (known && prepared.get(known) === refreshes) return;
  const survey = await workspace.surveyInFull(project);
  await projectAges(workspace, project);
  if (!prepared.has(survey)) await warm(survey);
  prepared.set(survey, refreshes);
}

export async function projectAudit(workspace: Workspace, project: Project): Promise<Audit> {
  await prepare(workspace, project);
  await loadReferences(workspace, project);
  const audit = (): Promise<Finding[]> =>
    allFindings(
      workspace,
      factsOf(workspace, workspace.disk, workspace.surveyNow(project), projectAgesNow(workspace, project)),
    );
  // Dismissals are read outside the cached part, so that one of them does not run every project's rules again.
  return splitDismissed(workspace, await workspace.derived('audit', project, audit));
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}
