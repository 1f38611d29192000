import clsx from 'clsx';
import { UnfoldVertical } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Marked, Segmented } from '@/components/ui';
import type { DiffLine, TextDiff } from '@/lib/document/diff/text-diff';
import { diffRows } from './diff-rows';

export const DIFF_LAYOUTS = ['split', 'unified'] as const;
export type DiffLayout = (typeof DIFF_LAYOUTS)[number];

const ROWS_AT_ONCE = 600;
const LOOKS = {
  same: { row: '', mark: '', sign: '' },
  removed: { row: 'bg-danger-soft', mark: 'bg-danger/25', sign: '−' },
  added: { row: 'bg-ok-soft', mark: 'bg-ok/25', sign: '+' },
};
const BAND = 'flex w-full items-center gap-2 bg-sunken px-3 py-1 font-sans text-muted -outline-offset-2 hover:text-ink';

function Cell({ line, sides }: { line?: DiffLine; sides: ('before' | 'after')[] }) {
  if (!line) return <div className="bg-canvas" />;
  const look = LOOKS[line.kind];
  return (
    <div className={clsx('flex min-w-0', look.row)} data-diff={line.kind}>
      {sides.map((side) => (
        <span key={side} className="w-10 shrink-0 select-none pr-1 text-right text-muted max-sm:hidden">
          {line[side]}
        </span>
      ))}
      {/* A phone has room for one number. */}
      <span className="w-8 shrink-0 select-none text-right text-muted sm:hidden">
        {sides.map((side) => line[side]).findLast(Boolean)}
      </span>
      <span className="w-5 shrink-0 select-none text-center text-muted">{look.sign}</span>
      <span className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap pr-3">
        <Marked text={line.text} marks={line.marks} className={look.mark} />
      </span>
    </div>
  );
}

/** A diff, without a frame of its own. */
export function DiffView({ diff, layout = 'unified' }: { diff: TextDiff; layout?: DiffLayout }) {
  const t = useTranslations();
  const [unfolded, setUnfolded] = useState<ReadonlySet<number>>(new Set());
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const rows = useMemo(() => diffRows(diff.lines, layout === 'split', unfolded), [diff, layout, unfolded]);
  if (diff.added + diff.removed === 0) return <p className="px-4 py-3 text-muted">{t('ui.noDifference')}</p>;
  return (
    <div className="font-mono text-xs leading-5">
      {rows.slice(0, shown).map((row) =>
        'folded' in row ? (
          <button
            key={row.key}
            type="button"
            className={BAND}
            onClick={() => setUnfolded(new Set(unfolded).add(row.key))}
          >
            <UnfoldVertical className="size-3.5" />
            {t('ui.unchangedLines', { count: row.folded })}
          </button>
        ) : layout === 'split' ? (
          <div key={row.key} className="grid grid-cols-2 divide-x">
            <Cell line={row.left} sides={['before']} />
            <Cell line={row.right} sides={['after']} />
          </div>
        ) : (
          <Cell key={row.key} line={row.left} sides={['before', 'after']} />
        ),
      )}
      {rows.length > shown && (
        <button type="button" className={BAND} onClick={() => setShown(shown * 3)}>
          <UnfoldVertical className="size-3.5" />
          {t('ui.moreLines', { count: rows.length - shown })}
        </button>
      )}
    </div>
  );
}

export function DiffCount({ diff }: { diff: Pick<TextDiff, 'added' | 'removed'> }) {
  const t = useTranslations();
  return (
    <span className="inline-flex shrink-0 gap-1.5 font-mono text-xs">
      <span className="text-ok">+{t('ui.number', { count: diff.added })}</span>
      <span className="text-danger">−{t('ui.number', { count: diff.removed })}</span>
    </span>
  );
}

export function DiffLayoutSwitch(props: { value: DiffLayout; onChange(layout: DiffLayout): void }) {
  const t = useTranslations();
  const options = DIFF_LAYOUTS.map((value) => ({ value, label: t(`ui.diffLayout.${value}`) }));
  return <Segmented label={t('ui.diffLayout.label')} options={options} {...props} />;
}
