import type { DiffLine } from '@/lib/document/diff/text-diff';

const CONTEXT = 3;

type DiffRow = { key: number } & ({ folded: number } | { left?: DiffLine; right?: DiffLine });

/** Lays a diff out in rows. Long unchanged runs fold, unless their key is in `unfolded`. */
export function diffRows(lines: readonly DiffLine[], split: boolean, unfolded: ReadonlySet<number>): DiffRow[] {
  const rows: DiffRow[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const same = lines[start]?.kind === 'same';
    while (end < lines.length && (lines[end]?.kind === 'same') === same) end += 1;
    const run = lines.slice(start, end);
    if (same) {
      const head = start === 0 ? 0 : CONTEXT;
      const hidden = run.length - head - (end === lines.length ? 0 : CONTEXT);
      const folds = hidden > CONTEXT && !unfolded.has(start + head);
      run.forEach((line, at) => {
        if (!folds || at < head || at >= head + hidden) rows.push({ key: start + at, left: line, right: line });
        else if (at === head) rows.push({ key: start + at, folded: hidden });
      });
    } else {
      const left = split ? run.filter(({ kind }) => kind === 'removed') : run;
      const right = split ? run.filter(({ kind }) => kind === 'added') : [];
      for (let at = 0; at < Math.max(left.length, right.length); at++)
        rows.push({ key: start + at, left: left[at], right: right[at] });
    }
  }
  return rows;
}
