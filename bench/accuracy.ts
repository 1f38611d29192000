// How often the warnings and the order are right and how many of owners' corrections are found. See docs/audit.md.
import path from 'node:path';
import type { Finding } from '../lib/audit/types';
import { groupBy } from '../lib/base/group-by';
import { corpusHome } from './corpus';
import corpus from './corpus.json' with { type: 'json' };
import { isFound } from './corrections';
import { storeOf } from './make-home';
import type { Subject } from './subject';

/** The kind of label that each rule's warnings are held against. */
const KINDS: Partial<Record<Finding['rule'], string>> = {
  'outdated-reference': 'reference',
  'outdated-value': 'value',
  'outdated-status': 'status',
  'outdated-entry': 'entry',
  'diverged-copy': 'copy',
  'expired-plan': 'plan',
};

const IN_MEMORY = 'memory:';

function pathOf(home: string, { repo, file }: { repo: string; file: string }): string {
  const project = path.join(home, 'work', repo);
  return file.startsWith(IN_MEMORY)
    ? path.join(storeOf(home, project), 'memory', file.slice(IN_MEMORY.length))
    : path.join(project, file);
}

function scoreWarnings({ home, output }: Subject): void {
  const findings: Finding[] = JSON.parse(output('audit', '--all', '--json')).findings;
  for (const [rule, kind] of Object.entries(KINDS)) {
    const labels = corpus.lines.filter((label) => label.kind === kind);
    const verdicts = new Map(labels.map((label) => [`${pathOf(home, label)}:${label.line}`, label.verdict]));
    const warnings = findings.filter((finding) => finding.rule === rule && finding.level !== 'note');
    const lines = new Set(warnings.flatMap((each) => [each, ...each.related].map((at) => `${at.path}:${at.line}`)));
    const counts = [...groupBy([...lines], (line) => verdicts.get(line) ?? 'unlabelled')];
    console.log(`  ${rule.padEnd(20)}${counts.map(([verdict, some]) => `${some.length} ${verdict}`).join(', ')}`);
  }
}

function scoreOrder({ home, output }: Subject): void {
  const rows: { path: string }[] = JSON.parse(output('inventory', '--all', '--json')).rows;
  const ranks = new Map(rows.map((row, rank) => [row.path, rank]));
  const ranked = (verdict: string) =>
    corpus.notes
      .filter((label) => label.verdict === verdict)
      .map((label) => ({ repo: label.repo, rank: ranks.get(pathOf(home, label)) ?? Number.NaN }));
  const pairs = ranked('stale').flatMap((stale) =>
    ranked('fine').flatMap((fine) => (fine.repo === stale.repo ? stale.rank < fine.rank : [])),
  );
  console.log(`  ${'order'.padEnd(20)}${pairs.filter(Boolean).length} of ${pairs.length} pairs`);
}

export async function accuracy(): Promise<void> {
  console.log('Set aside');
  const homeFor = (use: string) => corpusHome(corpus.sources.filter(({ setAside }) => setAside === use));
  scoreWarnings(await homeFor('warnings'));
  const unseen = await homeFor('corrections');
  for (const [kind, some] of groupBy(corpus.corrections, ({ kind }) => kind))
    console.log(
      `  ${`${kind}s found`.padEnd(20)}${some.filter((each) => isFound(unseen, each)).length} of ${some.length}`,
    );

  console.log('Set aside, and mended since');
  scoreWarnings(await homeFor('mended'));

  console.log('Tuned on');
  const labelled = new Set(corpus.notes.map(({ repo }) => repo));
  const tuned = await corpusHome(corpus.sources.filter(({ repo }) => labelled.has(path.basename(repo))));
  scoreWarnings(tuned);
  scoreOrder(tuned);
}
