import type { Finding } from '../audit/types';
import { groupBy } from '../base/group-by';
import type { AgedFile } from '../evidence/aged-files';

/** A row of the inventory: a file, how stale it is, and what the audit says of it. */
export interface Item extends AgedFile {
  findings: readonly Finding[];
  /** The rule that puts it on top, whatever its age. */
  urgent?: 'expired-plan' | 'missing-path';
}

export function itemsOf(rows: readonly AgedFile[], findings: readonly Finding[]): Item[] {
  const places = findings.flatMap((finding) =>
    [...new Set([finding, ...finding.related].map(({ path }) => path))].map((path) => ({ path, finding })),
  );
  const byPath = groupBy(places, ({ path }) => path);
  // Not spread: that gives the items many shapes, and makes sorting 10,000 of them several times slower.
  return rows.map(({ file, projects, age, staleness }) => {
    const own = byPath.get(file.path)?.map(({ finding }) => finding) ?? [];
    const urgent = (['expired-plan', 'missing-path'] as const).find((rule) =>
      own.some((finding) => finding.rule === rule),
    );
    return { file, projects, age, staleness, findings: own, urgent };
  });
}

const byPath = (a: Item, b: Item): number => (a.file.path < b.file.path ? -1 : 1);

export function stalestFirst(a: Item, b: Item): number {
  return (
    Number(b.urgent !== undefined) - Number(a.urgent !== undefined) ||
    (b.staleness.score ?? -1) - (a.staleness.score ?? -1) ||
    byPath(a, b)
  );
}

export const isStale = ({ urgent, staleness }: Item): boolean => urgent !== undefined || (staleness.score ?? 0) >= 1;
