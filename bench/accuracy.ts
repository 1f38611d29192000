// How often the warnings and the order are right on the repositories that were set aside. See docs/audit.md.
import path from 'node:path';
import type { Finding } from '../lib/audit/types';
import { groupBy } from '../lib/base/group-by';
import { corpusHome } from './corpus';
import corpus from './corpus.json' with { type: 'json' };
import { storeOf } from './make-home';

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

export async function accuracy(): Promise<void> {
  const { home, output } = await corpusHome(corpus.sources.filter(({ setAside }) => setAside));
  const pathOf = ({ repo, file }: { repo: string; file: string }): string => {
    const project = path.join(home, 'work', repo);
    return file.startsWith(IN_MEMORY)
      ? path.join(storeOf(home, project), 'memory', file.slice(IN_MEMORY.length))
      : path.join(project, file);
  };

  const findings: Finding[] = JSON.parse(output('audit', '--all', '--json')).findings;
  for (const [rule, kind] of Object.entries(KINDS)) {
    const labels = corpus.lines.filter((label) => label.kind === kind);
    const verdicts = new Map(labels.map((label) => [`${pathOf(label)}:${label.line}`, label.verdict]));
    const warnings = findings.filter((finding) => finding.rule === rule && finding.level !== 'note');
    const lines = new Set(warnings.flatMap((each) => [each, ...each.related].map((at) => `${at.path}:${at.line}`)));
    const counts = [...groupBy([...lines], (line) => verdicts.get(line) ?? 'unlabelled')];
    console.log(`  ${rule.padEnd(20)}${counts.map(([verdict, some]) => `${some.length} ${verdict}`).join(', ')}`);
  }

  const rows: { path: string }[] = JSON.parse(output('inventory', '--all', '--json')).rows;
  const ranks = new Map(rows.map((row, rank) => [row.path, rank]));
  const ranked = (verdict: string) =>
    corpus.notes
      .filter((label) => label.verdict === verdict)
      .map((label) => ({ repo: label.repo, rank: ranks.get(pathOf(label)) ?? Number.NaN }));
  const pairs = ranked('stale').flatMap((stale) =>
    ranked('fine').flatMap((fine) => (fine.repo === stale.repo ? stale.rank < fine.rank : [])),
  );
  console.log(`  ${'order'.padEnd(20)}${pairs.filter(Boolean).length} of ${pairs.length} pairs`);
}
