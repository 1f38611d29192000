// The one way to a project's findings. It runs in a workspace of its own, so that what that has looked at is just what
// the findings depend on, whichever rule looked. It takes and gives plain data, so that it runs on any thread.

import { type Content, contentsIn } from '../base/content';
import { inSlices } from '../base/slices';
import type { References } from '../evidence/references/types';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/project';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Store } from '../store/store';
import type { Disk } from '../system/disk/disk';
import { overlay } from '../system/disk/overlay';
import type { Changes } from '../system/disk/volume';
import { headsOf } from '../system/git/heads';
import { lengthOf, type Pool, task } from '../system/pool';
import { type Handover, Workspace } from '../workspace/workspace';
import { factsOf, sharersOf } from './facts';
import { gitFailureFindings } from './git-failures';
import { heldPaths, withoutHeldQuotes } from './held';
import { type Audited, keep, keyOf, makeRoom } from './kept';
import { bundled } from './listed';
import { opinionFindings } from './opinions';
import { printsOf } from './prints';
import { Inquiry } from './questions';
import { findReferences } from './references/find';
import type { ProjectFacts } from './rule';
import { runRules } from './run-rules';
import type { Finding } from './types';

/** For a quick answer, which is not kept: git's last word on the mentions, if any, stands in for asking it. */
export type Draft = { references?: References; changes?: Changes; wantsEvery?: boolean };

/** What auditing one project takes. */
export interface AuditJob extends Handover {
  key: string;
  project: Project;
  sharers: ProjectFacts['sharers'];
  /** Whether to leave no facts on disk. */
  keepsNoFacts?: boolean;
  /** Whether to leave the facts for a rating too. */
  rates?: boolean;
  draft?: Draft;
}

/** The project's source tree must have been loaded. */
export function jobFor(workspace: Workspace, project: Project, draft?: Draft): AuditJob {
  return {
    ...workspace.handover([project], workspace.secrets.remembered()),
    key: keyOf(workspace, project),
    project,
    sharers: sharersOf(workspace, project),
    draft,
  };
}

/** The first step: a project's survey, with the facts that the rules take of its files. `owner` holds those files. */
export async function readForRules(workspace: Workspace, project: Project, changes?: Changes, owner = workspace) {
  const disk = changes ? overlay(workspace.disk, changes.files, changes.now) : workspace.disk;
  const survey = await workspace.survey(project, changes && { disk });
  return { disk, survey, keepFacts: await owner.analyse(survey, 'rules') };
}

/** The second step: runs the rules, and adds a model's saved findings. */
export async function findingsIn(store: Store, facts: ProjectFacts): Promise<Finding[]> {
  const found = [...(await runRules(facts)), ...opinionFindings(store, facts), ...gitFailureFindings(facts)];
  return withoutHeldQuotes(found, heldPaths(store, facts.survey));
}

/** The repositories that hold a survey's memory folders, whose commits date the notes. */
const rootsOfNotes = (probe: Disk, { folders }: Survey): string[] =>
  folders.flatMap(({ folder }) => findRepository(probe, probe.realPath(folder))?.root ?? []);

function filesNamedBy(findings: readonly Finding[], { files }: Survey): Audited['files'] {
  const named = new Set(findings.flatMap((finding) => [finding, ...finding.related].map((place) => place.path)));
  const entryOf = ({ path: file, layer, role }: MemoryFile) => [file, { layer, role }] as const;
  return Object.fromEntries(files.filter((file) => named.has(file.path)).map(entryOf));
}

/** Both steps, with git's word between them. With `host`, files and facts come from that workspace's caches. */
export async function runJob(job: AuditJob, host?: Workspace): Promise<Audited> {
  const { project, sharers, draft, options } = job;
  if (!host) makeRoom(options.dataDir);
  const workspace = Workspace.from(job, host && { host, commits: draft && host.commits });
  const { disk, survey, keepFacts } = await readForRules(workspace, project, draft?.changes, host);
  // With this look, findings follow the commits that date the notes.
  headsOf(workspace.probe, rootsOfNotes(workspace.probe, survey));
  await workspace.commits.load(survey.files.filter(({ layer }) => layer === 'auto'));

  // The history's records change with every version of any file beside, so its answers count and not their stamps.
  const inquiry = new Inquiry(host ?? Workspace.from(job));
  const facts = factsOf(workspace, disk, survey, { sharers, inquiry, references: draft?.references });
  if (!draft) facts.references = await findReferences(workspace, facts, inquiry);
  const findings = await findingsIn(workspace.store, facts);

  const audited: Audited = {
    findings: draft?.wantsEvery ? findings : bundled(findings),
    files: filesNamedBy(findings, survey),
    prints: printsOf(survey),
    references: draft ? draft.references : facts.references,
    // A partial clone lacks the same objects until it fetches more. Any other failure may pass by itself.
    isWhole: !draft && !findings.some((each) => each.rule === 'git-failed' && each.data.kind !== 'partial'),
    basis: {
      key: job.key,
      seen: workspace.seen(),
      answers: inquiry.answers,
      secrets: workspace.secrets.basisOf(survey),
      holders: workspace.secrets.holdersIn(survey),
    },
  };
  const wasCutShort = findings.some((each) => each.rule === 'forbidden-pattern' && each.data.slow);
  if (audited.isWhole && !wasCutShort && heldPaths(workspace.store, survey).size === 0)
    keep(workspace, project, audited);
  if (job.keepsNoFacts || draft?.changes) return audited;
  await keepFacts();
  // A rating takes little that the rules have not read, so the dashboard need not read these texts again.
  if (job.rates) await (await workspace.analyse(survey, 'rating'))();
  return audited;
}

/** Taking in more than this at once would hold up requests. */
const FINDINGS_A_PIECE = 2000;

async function auditInPieces(job: AuditJob & { textLength: number }) {
  const { findings, ...rest } = await runJob(job);
  const pieces: string[] = [];
  for (let at = 0; at < findings.length; at += FINDINGS_A_PIECE)
    pieces.push(JSON.stringify(findings.slice(at, at + FINDINGS_A_PIECE)));
  return { ...rest, pieces };
}

const auditOn = task('audit', auditInPieces, ({ textLength }) => textLength);

/** On the workspace's pool, if it has one. `survey` tells how long that may take. */
export async function runJobFor(workspace: Workspace, job: AuditJob, survey?: Survey): Promise<Audited> {
  if (!workspace.pool) return runJob(job, workspace);
  const audited = await runJobOn(workspace.pool, job, contentsIn(survey?.files ?? []));
  // A thread has seen the disk as it is, and what is not watched here may be older.
  workspace.catchUpWith(audited.basis.seen);
  return audited;
}

export async function runJobOn(pool: Pool, job: AuditJob, contents: readonly Content[] = []): Promise<Audited> {
  const textLength = lengthOf(contents.map(({ text }) => text));
  const { pieces, ...rest } = await auditOn(pool, { ...job, textLength });
  const findings: Finding[] = [];
  await inSlices(pieces, (piece) => findings.push(...JSON.parse(piece)));
  return { ...rest, findings };
}
