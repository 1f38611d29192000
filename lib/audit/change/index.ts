// `audit --base`: the findings that a change brings, judged from the repository alone.

import { Refusal } from '../../base/refusal';
import { secretValuesOf } from '../../document/masked';
import { KnownSecrets } from '../../document/secrets';
import { maskData } from '../../document/secrets/mask-data';
import { type Checkout, openCheckout } from '../../evidence/repository/checkout';
import { findRepository } from '../../loader/repository';
import { ignoredAmong } from '../../system/git/files';
import type { Workspace } from '../../workspace/workspace';
import { onDay } from '../days';
import type { Facts } from '../rule';
import { runRules } from '../run-rules';
import type { Finding } from '../types';
import { formerFiles } from './former-files';
import { type LoadingChange, loadingChange } from './loading';
import { findMergeBase } from './merge-base';
import { compareFindings } from './new-findings';
import { proofsAfter, proofsBefore } from './proofs';
import { openSides } from './sides';

export interface ChangeAudit {
  base: { ref: string; commit: string };
  /** The new ones, worst first. */
  findings: Finding[];
  /** How many findings were there before and still are, and how many the change ends. */
  older: number;
  fixed: number;
  loading: LoadingChange;
}

/** Leaves out what depends on the machine: the depth of the clone, and imports of what git does not hold. */
async function aboutRepository(findings: Finding[], { disk }: Facts, { root, files }: Checkout): Promise<Finding[]> {
  const targetOf = (finding: Finding): string | undefined =>
    finding.rule === 'import-not-loaded' && finding.data.reason === 'import-missing' ? finding.data.target : undefined;
  const isElsewhere = (target: string): boolean =>
    !disk.contains(root, target) ||
    disk.ancestors(target).some((folder) => files.get(disk.relative(root, folder))?.isRepository);
  const targets = findings.flatMap((finding) => targetOf(finding) ?? []).map((target) => disk.realPath(target));
  const ignored = await ignoredAmong(
    root,
    targets.flatMap((target) => (isElsewhere(target) ? [] : disk.relative(root, target))),
  );
  return findings.filter((finding) => {
    const target = targetOf(finding);
    if (!target) return finding.rule !== 'history-not-checked';
    return !isElsewhere(disk.realPath(target)) && !ignored.has(disk.relative(root, disk.realPath(target)));
  });
}

/** Throws a `GitFailure` where git gives no answer, since a check that could not look must not pass. */
export async function auditChange({ options, probe }: Workspace, ref: string): Promise<ChangeAudit> {
  const start = probe.realPath(options.cwd);
  const root = findRepository(probe, start)?.root;
  if (!root) throw new Refusal(400, 'ci.noRepository', { path: start });
  const head = await openCheckout(root);
  if (!head) throw new Refusal(400, 'ci.noCommit');
  const base = await findMergeBase(root, ref, head.tip);
  const sides = await openSides(options, start, head, base);
  const run = async (facts: Facts) => {
    const findings = onDay(await runRules(facts), options.now());
    for (const failure of facts.gitFailures.values()) throw failure;
    return { facts, findings: await aboutRepository(findings, facts, head) };
  };

  const references = await sides.after.look((facts, workspace) => proofsAfter(options.dataDir, workspace, facts, head));
  const before = await sides.before.look(async (facts, workspace) =>
    run({
      ...facts,
      references: await proofsBefore(options.dataDir, workspace, facts, { head, base, after: references }),
    }),
  );
  const { after, former } = await sides.after.look(async (facts) => {
    const former = formerFiles(before.facts.files, facts.files);
    return { former, after: await run({ ...facts, references, before: (file) => former.get(file) }) };
  });

  const formerPaths = new Map([...former].map(([file, old]) => [file.path, old.path]));
  const { added, older, fixed } = compareFindings(before, after, (path) => formerPaths.get(path) ?? path);
  // A configuration that cannot be read is never an old matter: the check would pass without its budget and patterns.
  const findings = after.findings.filter((finding) => finding.rule === 'invalid-config' || added.includes(finding));
  const secrets = [...before.facts.texts, ...after.facts.texts].flatMap(({ content }) => secretValuesOf(content));
  const loading = loadingChange(before.facts, after.facts, former);
  return maskData({ base: { ref, commit: base }, findings, older, fixed, loading }, new KnownSecrets(secrets));
}
