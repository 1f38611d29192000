// `audit --base`: the findings that a change brings, judged from the repository alone.

import { Refusal } from '../../base/refusal';
import { secretValuesOf } from '../../document/masked';
import { KnownSecrets } from '../../document/secrets';
import { maskData } from '../../document/secrets/mask-data';
import { NO_REFERENCES } from '../../evidence/references/types';
import { filesIn, openCheckout } from '../../evidence/repository/checkout';
import { findRepository } from '../../loader/repository';
import { ignoredAmong } from '../../system/git/files';
import type { Workspace } from '../../workspace/workspace';
import { onDay } from '../days';
import { findingsIn } from '../pipeline';
import type { ProjectFacts } from '../rule';
import { findingsOf, mergeFindings } from '../run-rules';
import type { Finding } from '../types';
import { formerFiles } from './former-files';
import { type LoadingChange, loadingChange } from './loading';
import { findMergeBase } from './merge-base';
import { type Audited, compareFindings } from './new-findings';
import { proofsAfter, proofsBefore } from './proofs';
import { type Listing, openSides } from './sides';
import { type BudgetChange, loosenedBudgets, strictest, withChecksOn } from './switched-off';

export interface ChangeAudit {
  /** `commit` is empty before the first one. */
  base: { ref: string; commit: string };
  /** The new ones, worst first. */
  findings: Finding[];
  /** How many findings were there before and still are, and how many the change ends. */
  older: number;
  fixed: number;
  /** How many of `findings` the change would hide by switching a check off. */
  hidden: number;
  budgets: BudgetChange[];
  loading: LoadingChange;
}

/** The findings that only the first has. */
function without({ facts, findings }: Audited, other: Audited): Audited {
  const ids = new Set(other.findings.map(({ id }) => id));
  return { facts, findings: findings.filter(({ id }) => !ids.has(id)) };
}

/** Leaves out what depends on the machine: the depth of the clone, and imports of what git does not hold. */
async function aboutRepository(findings: Finding[], { disk }: ProjectFacts, { root, files }: Listing) {
  const targetOf = (finding: Finding): string | undefined =>
    finding.rule === 'import-not-loaded' && finding.data.reason === 'import-missing' ? finding.data.target : undefined;
  const isElsewhere = (target: string): boolean =>
    !disk.contains(root, target) ||
    disk.ancestors(target).some((folder) => files.get(disk.relative(root, folder))?.isRepository);
  const targets = findings.flatMap((finding) => targetOf(finding) ?? []).map((target) => disk.realPath(target));
  const names = targets.flatMap((target) => (isElsewhere(target) ? [] : disk.relative(root, target)));
  const ignored = await ignoredAmong(root, names);
  return findings.filter((finding) => {
    const target = targetOf(finding);
    if (!target) return finding.rule !== 'history-not-checked';
    return !isElsewhere(disk.realPath(target)) && !ignored.has(disk.relative(root, disk.realPath(target)));
  });
}

/** A partial clone proves what it can, and the rest must not pass for checked. */
function unproven({ references, survey }: ProjectFacts): Finding[] {
  const hits = references.failures.map(([path, { kind }]) => {
    const message = { id: 'rules.git-failed.found', values: { kind, detail: '' } } as const;
    return { path, key: kind, message, data: { cause: kind } };
  });
  return findingsOf('not-checked', 'warning', survey.project.path, hits);
}

/** A check that could not look is never an old matter: it would pass whatever the change puts there. */
function isBlind(finding: Finding, isChanged: (path: string) => boolean): boolean {
  if (finding.rule === 'not-checked') return finding.level !== 'note' && isChanged(finding.path);
  return finding.rule === 'invalid-config' || (finding.rule === 'forbidden-pattern' && finding.data.slow === true);
}

/**
 * `state` says whether the change is the working tree or what is staged. Throws a `GitFailure` where git gives no
 * answer, since a check that could not look must not pass.
 */
export async function auditChange(
  { options, probe }: Workspace,
  ref: string,
  state: 'live' | 'staged' = 'live',
): Promise<ChangeAudit> {
  const start = probe.realPath(options.cwd);
  const root = findRepository(probe, start)?.root;
  if (!root) throw new Refusal(400, 'ci.noRepository', { path: start });
  const head = await openCheckout(root, state);
  if (!head && ref !== 'HEAD') throw new Refusal(400, 'ci.noCommit');
  const base = head && (await findMergeBase(root, ref, head.tip));
  const present = head ?? { root, files: await filesIn(root, state) };
  const sides = await openSides(options, start, present, base);
  const run = async ({ store }: Workspace, facts: ProjectFacts): Promise<Audited> => {
    const findings = onDay(await findingsIn(store, facts), options.now());
    for (const failure of facts.gitFailures.values()) throw failure;
    return { facts, findings: await aboutRepository(findings, facts, present) };
  };

  const { dataDir } = options;
  const formerConfig = await sides.before.look(({ config }) => config);
  const references = await sides.after.look((facts, workspace) => {
    const config = strictest(formerConfig, facts.config);
    return head ? proofsAfter(workspace, { ...facts, config }, { dataDir, head }) : NO_REFERENCES;
  });
  const before = await sides.before.look(async (facts, workspace) => {
    if (!head || !base) return run(workspace, facts);
    const proofs = await proofsBefore(workspace, facts, { dataDir, head, base, after: references });
    return run(workspace, { ...facts, references: proofs });
  });
  const { after, former, strict } = await sides.after.look(async (facts, workspace) => {
    const former = formerFiles(before.facts.files, facts.files);
    const after = await run(workspace, { ...facts, references, before: (file) => former.get(file) });
    const on = withChecksOn(before.facts, after.facts);
    const strict = on && { before: await run(workspace, on.before), after: await run(workspace, on.after) };
    return { former, after, strict };
  });

  const formerPaths = new Map([...former].map(([file, old]) => [file.path, old.path]));
  const compare = (old: Audited, now: Audited) => compareFindings(old, now, (path) => formerPaths.get(path) ?? path);
  const hidden = strict ? compare(without(strict.before, before), without(strict.after, after)).added : [];
  const { added, older, fixed } = compare(before, { ...after, findings: [...after.findings, ...hidden] });
  const listed = new Set([...added, ...hidden]);
  const findings = mergeFindings([
    after.findings.filter((finding) => listed.has(finding) || isBlind(finding, sides.isChanged)),
    hidden,
    unproven(after.facts),
  ]);
  const counts = { older: older - (listed.size - added.length), fixed, hidden: hidden.length };
  const budgets = loosenedBudgets(before.facts.config, after.facts.config);
  const secrets = [...before.facts.texts, ...after.facts.texts].flatMap(({ content }) => secretValuesOf(content));
  const loading = loadingChange(before.facts, after.facts, former);
  const audit = { base: { ref, commit: base ?? '' }, findings, ...counts, budgets, loading };
  return maskData(audit, new KnownSecrets(secrets));
}
