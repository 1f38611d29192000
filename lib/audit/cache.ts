// The `audit` command keeps each project's findings with a list of all that was looked at to get them. While every
// stamp, listing and answer of git is the same, so are the findings.

import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import { maskData } from '../document/secrets/mask-data';
import { openCheckouts, stampOfAll } from '../evidence/repository/checkout';
import { findRepository } from '../loader/repository';
import type { Project } from '../projects/discover';
import type { SourceTree } from '../projects/source-tree';
import { dataFolder } from '../store/records';
import { isAsSeen, type Seen } from '../system/disk/seen';
import type { SecretsBasis } from '../workspace/secrets';
import { Workspace, type WorkspaceOptions } from '../workspace/workspace';
import { factsOf, sharersOf } from './facts';
import { gitNoting } from './git-failures';
import { heldPaths } from './held';
import { auditFacts } from './index';
import { agesOfSurvey } from './project-ages';
import { type Found, findReferences } from './references/find';
import type { Facts } from './rule';
import { type NotePrint, printsOf } from './rules/repeated-across-projects';
import type { Finding } from './types';

export const AUDIT_CACHE = 'cache/audit';

type GitCall = [root: string, args: readonly string[], output: string | undefined];

/** A project's open findings, and its part in those that span projects. */
export interface ProjectResult {
  findings: Finding[];
  prints: NotePrint[];
  secrets: SecretsBasis;
}

interface Cached extends ProjectResult {
  key: string;
  seen: Seen[];
  calls: GitCall[];
  checkouts: Found['checkouts'];
}

/** What auditing one project takes. It is plain data, so that another thread can be given it. */
export interface ProjectToAudit {
  project: Project;
  sharers: Facts['sharers'];
  tree: SourceTree;
  /** The fingerprints of the remembered secrets. */
  remembered: string[];
  key: string;
}

function readCached(file: string): Cached | undefined {
  try {
    const text = fs.readFileSync(file, 'utf8');
    return hashOf(text.slice(65)) === text.slice(0, 64) ? JSON.parse(text.slice(65)) : undefined;
  } catch {
    return undefined;
  }
}

function writeCached(file: string, cached: Cached): void {
  const json = JSON.stringify(cached);
  try {
    dataFolder(path.dirname(file));
    fs.writeFileSync(file, `${hashOf(json)}\n${json}`, { mode: 0o600 });
  } catch {
    // A full or read-only data folder costs time on the next run, and nothing else.
  }
}

async function stillHolds({ seen, calls, checkouts }: Cached): Promise<boolean> {
  if (!seen.every(isAsSeen)) return false;
  if ((await openCheckouts(checkouts.roots).then(stampOfAll, () => undefined)) !== checkouts.stamp) return false;
  const git = gitNoting(new Map());
  const outputs = await Promise.all(calls.map(([root, args]) => git(root, args)));
  return calls.every(([, , output], at) => output === outputs[at]);
}

const fileOf = (dataDir: string, project: Project): string =>
  path.join(dataDir, AUDIT_CACHE, hashOf(project.path).slice(0, 16));

/** Audits a project in a workspace of its own, so that what that has looked at is what this project depends on. */
export async function auditAfresh(
  options: WorkspaceOptions,
  { project, sharers, tree, remembered, key }: ProjectToAudit,
): Promise<ProjectResult> {
  const workspace = new Workspace(options);
  workspace.trees.adopt(project.path, tree);
  workspace.secrets.adopt(remembered);
  const survey = workspace.surveyNow(project);
  // Of all ages, the rules use only those of auto memory.
  await workspace.commits.load(survey.files.filter(({ layer }) => layer === 'auto'));
  const gitFailures = workspace.commits.failuresFor(survey.files);
  const git = gitNoting(gitFailures);
  const calls: GitCall[] = [];
  const recorded: Facts['git'] = async (root, args) => {
    const output = await git(root, args);
    calls.push([root, args, output]);
    return output;
  };
  for (const { folder } of survey.folders) {
    const root = findRepository(workspace.probe, workspace.probe.realPath(folder))?.root;
    if (root) await recorded(root, ['rev-parse', '--quiet', '--verify', 'HEAD']);
  }
  const facts = factsOf(workspace, workspace.disk, survey, agesOfSurvey(workspace, survey), {
    sharers,
    git: recorded,
    gitFailures,
  });
  const { references, checkouts } = await findReferences(workspace, facts);
  const { open } = await auditFacts(workspace, { ...facts, references });
  const findings = maskData(open, workspace.secrets.get());
  const result = { findings, prints: printsOf(survey), secrets: workspace.secrets.basisOf(survey) };
  const seen = workspace.seen();
  const wasCutShort =
    gitFailures.size + references.failures.length > 0 ||
    findings.some((each) => each.rule === 'forbidden-pattern' && each.data.slow);
  if (seen && !wasCutShort && heldPaths(workspace, survey).size === 0)
    writeCached(fileOf(options.dataDir, project), { key, seen, calls, checkouts, ...result });
  return result;
}

/** A project's result if the kept one still holds, or else the job that gets it. */
export async function lookUp(
  workspace: Workspace,
  project: Project,
  build: string,
): Promise<ProjectResult | ProjectToAudit> {
  const { options, machine, trees, today } = workspace;
  if (!project.stranded) await trees.load(project.path);
  const tree = trees.get(project.path);
  const sharers = sharersOf(workspace, project);
  const env = Object.entries(machine.env).filter(
    ([name]) => /^(?:CLAUDE_|XDG_CONFIG_HOME$)/.test(name) && !/TOKEN|SESSION|PORT/.test(name),
  );
  const inputs = [
    build,
    { ...machine, env },
    project,
    workspace.startOptions(project),
    sharers,
    today.peek(),
    tree.complete,
  ];
  const key = hashOf(JSON.stringify(inputs) + tree.files.join('\0'));
  const cached = readCached(fileOf(options.dataDir, project));
  const { version, fingerprints } = workspace.secrets.remembered();
  if (cached?.key !== key || !(await stillHolds(cached)) || workspace.secrets.isMissedBy(cached.secrets))
    return { project, sharers, tree, remembered: [...fingerprints], key };
  if (cached.secrets.version !== version)
    writeCached(fileOf(options.dataDir, project), { ...cached, secrets: { ...cached.secrets, version } });
  return cached;
}
