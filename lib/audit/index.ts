import { inSlices } from '../base/slices';
import { prohibitionsOf } from '../document/claims/directives';
import { mentionsOf } from '../document/claims/mentions';
import { plansOf } from '../document/claims/plans';
import { pricesOf } from '../document/claims/prices';
import { statesOf } from '../document/claims/states';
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
import { notePassages } from './rules/duplicate-memory';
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

const READERS = [secretsOf, plansOf, mentionsOf, statesOf, prohibitionsOf, pricesOf, notePassages];

/** The rules run without a pause, so their slow readings are made beforehand, one file and one reader at a time. */
async function warm(survey: Survey): Promise<void> {
  const notes = survey.files.flatMap(({ content, role }) => (content && role === 'topic' ? content : []));
  for (const content of notes) await inSlices(READERS, (read) => read(content));
  await inSlices([() => pathIndexOf(survey.tree), () => printsOf(survey)], (read) => read());
}

/** The runs of the rules that have ended, and for which git had been asked about the very same files. */
const completed = new WeakMap<Promise<Finding[]>, { findings: Finding[]; refreshes: number }>();

/** A project's audit at once, if nothing that it was made from has been touched since. */
export function settledAudit(workspace: Workspace, project: Project): Audit | undefined {
  const run = workspace.settled<Promise<Finding[]>>('audit', project);
  const known = run && completed.get(run);
  return known?.refreshes === workspace.refreshes.peek() ? splitDismissed(workspace, known.findings) : undefined;
}

export async function projectAudit(workspace: Workspace, project: Project): Promise<Audit> {
  const [survey, refreshes] = [await workspace.survey(project), workspace.refreshes.peek()];
  await projectAges(workspace, project);
  await loadReferences(workspace, project);
  const audit = (): Promise<Finding[]> =>
    allFindings(
      workspace,
      factsOf(workspace, workspace.disk, workspace.surveyNow(project), projectAgesNow(workspace, project)),
    );
  if (!workspace.settled('audit', project)) await warm(survey);
  const [run, isSameFiles] = [workspace.derived('audit', project, audit), workspace.surveyNow(project) === survey];
  const findings = await run;
  if (isSameFiles) completed.set(run, { findings, refreshes });
  // Dismissals are read outside the cached part, so that one of them does not run every project's rules again.
  return splitDismissed(workspace, findings);
}

export async function projectFindings(workspace: Workspace, project: Project): Promise<Finding[]> {
  return (await projectAudit(workspace, project)).open;
}
