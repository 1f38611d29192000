import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Button, Card } from '@/components/ui';

const ROWS_SHOWN = 12;

interface CostRow {
  key: string;
  label: ReactNode;
  tokens: number;
  /** The part of `tokens` that the folders above bring. It is drawn paler. */
  inherited?: number;
  action?: ReactNode;
}

interface CostTableProps {
  title: string;
  about?: string;
  heading: string;
  /** The costliest first. */
  rows: CostRow[];
  atStart?: boolean;
}

export function CostTable({ title, about, heading, rows, atStart }: CostTableProps) {
  const [t, format] = [useTranslations(), useFormatter()];
  const [limit, setLimit] = useState(ROWS_SHOWN);
  if (rows.length === 0) return null;
  const widthOf = (tokens: number) => ({ width: `${(100 * tokens) / (rows[0]?.tokens || 1)}%` });
  return (
    <Card flush title={title} about={about} className="@container">
      <table className="my-1.5 w-full table-fixed">
        <colgroup>
          <col />
          <col className="@lg:w-2/5 w-20" />
        </colgroup>
        <thead className="sr-only">
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">{t('inventory.columns.tokens')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map(({ key, label, tokens, inherited = 0, action }) => (
            <tr key={key} className="hover:bg-canvas">
              <td className="py-0.5 pl-4">
                <div className="flex min-h-7 items-center gap-3">
                  <div className="wrap-anywhere flex min-w-0 flex-1 flex-wrap items-center gap-x-2">{label}</div>
                  {action}
                </div>
              </td>
              <td className="px-4" title={inherited > 0 ? t('cost.fromAbove', { count: inherited }) : undefined}>
                <div className="flex items-center justify-end gap-3">
                  <div aria-hidden className="flex @max-lg:hidden h-2 flex-1 gap-px">
                    {inherited > 0 && <div className="rounded-xs bg-managed/30" style={widthOf(inherited)} />}
                    <div
                      className={clsx('min-w-0.5 rounded-xs', atStart ? 'bg-accent' : 'bg-managed')}
                      style={widthOf(tokens - inherited)}
                    />
                  </div>
                  <span className="w-12 text-right text-xs tabular-nums">{format.number(tokens)}</span>
                  {inherited > 0 && <span className="sr-only">{t('cost.fromAbove', { count: inherited })}</span>}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <Button small className="mb-3 ml-4" onClick={() => setLimit(limit + 100)}>
          {t('ui.showMore', { count: Math.min(100, rows.length - limit) })}
        </Button>
      )}
    </Card>
  );
}
