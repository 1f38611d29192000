// The one way to a project's findings. It runs in a workspace of its own, so that what that has looked at is just what
// the findings depend on, whichever rule looked. It takes and gives plain data, so that it runs on any thread.

import path from 'node:path';
import { inSlices } from '../base/slices';
import type { References } from '../evidence/references/types';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/project';
import type { SourceTree } from '../projects/source-tree';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Store } from '../store/store';
import { CachedVolume } from '../system/disk/cached-volume';
import type { Disk } from '../system/disk/disk';
import { untracked } from '../system/disk/memo';
import { nodeVolume } from '../system/disk/node-volume';
import { overlay } from '../system/disk/overlay';
import type { Changes, Volume } from '../system/disk/volume';
import { headsOf } from '../system/git/heads';
import type { Pool, Task } from '../system/pool';
import { reused } from '../workspace/analyser';
import { Workspace, type WorkspaceOptions } from '../workspace/workspace';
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

/** What auditing one project takes. */
export interface AuditJob {
  options: Omit<WorkspaceOptions, 'now'>;
  now: number;
  key: string;
  project: Project;
  sharers: ProjectFacts['sharers'];
  tree: SourceTree;
  /** The fingerprints of the remembered secrets. */
  remembered: string[];
  /** Whether to leave no facts on disk. */
  keepsNoFacts?: boolean;
  /** For a quick answer, which is not kept: git's last word on the mentions, if any, stands in for asking it. */
  draft?: { references?: References; changes?: Changes; wantsEvery?: boolean };
}

/** The project's source tree must have been loaded. */
export function jobFor(workspace: Workspace, project: Project, draft?: AuditJob['draft']): AuditJob {
  const { now, ...options } = workspace.options;
  return {
    options,
    now: now(),
    key: keyOf(workspace, project),
    project,
    sharers: sharersOf(workspace, project),
    tree: workspace.trees.get(project.path),
    remembered: [...workspace.secrets.remembered().fingerprints],
    draft,
  };
}

/** Runs the rules, and adds a model's saved findings. */
async function findingsIn(store: Store, facts: ProjectFacts): Promise<Finding[]> {
  const found = [...(await runRules(facts)), ...opinionFindings(store, facts), ...gitFailureFindings(facts)];
  return withoutHeldQuotes(found, heldPaths(store, facts.survey));
}

/** The repositories that hold a survey's memory folders, whose commits date the notes. */
const rootsOfNotes = (probe: Disk, { folders }: Survey): string[] =>
  folders.flatMap(({ folder }) => findRepository(probe, probe.realPath(folder))?.root ?? []);

const summaries = new CachedVolume(nodeVolume);

/** The machine's files. A summary, whose file can be huge, is made once for all the jobs of a thread. */
const FILES: Volume = {
  ...nodeVolume,
  read(file, maxBytes) {
    const content = nodeVolume.read(file, maxBytes);
    return typeof content === 'string' ? content : reused(content);
  },
  // A cell that outlives the job would keep all of the job's data from being collected early.
  summary: (file, maxBytes, summarise) =>
    untracked(() => {
      summaries.recheck(path.dirname(file));
      return summaries.summary(file, maxBytes, summarise);
    }),
};

function filesNamedBy(findings: readonly Finding[], { files }: Survey): Audited['files'] {
  const named = new Set(findings.flatMap((finding) => [finding, ...finding.related].map((place) => place.path)));
  const entryOf = ({ path: file, layer, role }: MemoryFile) => [file, { layer, role }] as const;
  return Object.fromEntries(files.filter((file) => named.has(file.path)).map(entryOf));
}

/** With `host`, files and facts come from that workspace's caches. */
export async function runJob(job: AuditJob, host?: Workspace): Promise<Audited> {
  const { project, sharers, draft } = job;
  const options = { ...job.options, now: () => job.now };
  if (!host) makeRoom(options.dataDir);
  const workspace = new Workspace(options, host ? { host, commits: draft && host.commits } : { files: FILES });
  workspace.trees.adopt(project.path, job.tree);
  workspace.secrets.adopt(job.remembered);
  const disk = draft?.changes ? overlay(workspace.disk, draft.changes.files, draft.changes.now) : workspace.disk;
  const survey = await workspace.survey(project, draft?.changes && { disk });
  const keepFacts = await (host ?? workspace).analyse(survey, 'rules');
  // With this look, findings follow the commits that date the notes.
  headsOf(workspace.probe, rootsOfNotes(workspace.probe, survey));
  await workspace.commits.load(survey.files.filter(({ layer }) => layer === 'auto'));

  // The history's records change with every version of any file beside, so its answers count and not their stamps.
  const inquiry = new Inquiry(host ?? new Workspace(options));
  const facts = factsOf(workspace, disk, survey, { sharers, inquiry, references: draft?.references });
  if (!draft) {
    const { references, stamps = [] } = await findReferences(workspace, facts);
    for (const [root, stamp] of stamps) inquiry.heard('files', [root], stamp);
    facts.references = references;
  }
  const findings = await findingsIn(workspace.store, facts);

  const holders = workspace.secrets.holdersIn(survey);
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
      holders: holders.map((file) => file.path),
    },
  };
  const wasCutShort = findings.some((each) => each.rule === 'forbidden-pattern' && each.data.slow);
  if (audited.isWhole && !wasCutShort && heldPaths(workspace.store, survey).size === 0)
    keep(options.dataDir, project, audited, holders);
  if (!job.keepsNoFacts && !draft?.changes) await keepFacts();
  return audited;
}

/** Taking in more than this at once would hold up requests. */
const FINDINGS_A_PIECE = 2000;

export const AUDIT_TASK: Task<AuditJob, Omit<Audited, 'findings'> & { pieces: string[] }> = {
  name: 'audit',
  async run(job) {
    const { findings, ...rest } = await runJob(job);
    const pieces: string[] = [];
    for (let at = 0; at < findings.length; at += FINDINGS_A_PIECE)
      pieces.push(JSON.stringify(findings.slice(at, at + FINDINGS_A_PIECE)));
    return { ...rest, pieces };
  },
};

/** On the pool where the rules would hold up requests. */
export const runJobFor = (workspace: Workspace, job: AuditJob, isSlow: boolean): Promise<Audited> =>
  workspace.pool && isSlow ? runJobOn(workspace.pool, job) : runJob(job, workspace);

export async function runJobOn(pool: Pool, job: AuditJob): Promise<Audited> {
  const { pieces, ...rest } = await pool.run(AUDIT_TASK, job);
  const findings: Finding[] = [];
  await inSlices(pieces, (piece) => findings.push(...JSON.parse(piece)));
  return { ...rest, findings };
}
