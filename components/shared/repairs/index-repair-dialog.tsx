import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Badge, Card, Checkbox, Fold } from '@/components/ui';
export function IndexRepairDialog({ project, index }: { project: string; index: string }) {
  const t = useTranslations();
  const [choices, setChoices] = useState<ReadonlyMap<number, boolean>>(new Map());
  const chosen = (moves: boolean): number[] => [...choices].flatMap(([line, each]) => (each === moves ? line : []));
  const input = { project, index, move: chosen(true), keep: chosen(false) };
  const parts = useApi('repairs/index-parts', input, { keepPreviousData: true }).data?.parts ?? [];
  return (
    <PlanDialog title={t('offer.index')} about={t('fix.indexAbout')} request={{ kind: 'repairIndex', ...input }}>
      {parts.length > 0 && (
        <Card flush>
          <Fold
            startsOpen={parts.length <= 4}
            summary={
              <span className="font-medium">
                {t('fix.sectionsMoving', { count: parts.filter(({ moves }) => moves).length, total: parts.length })}
              </span>
            }
          >
            <ul className="max-h-56 divide-y overflow-y-auto">
              {parts.map(({ line, kind, title, lines, moves, movingLines }) => (
                <li key={line} className="flex items-center gap-3 px-4 py-1.5">
                  <Checkbox
                    className="min-w-0 flex-1"
                    label={<span className="line-clamp-1">{title}</span>}
                    checked={choices.get(line) ?? moves}
                    onChange={(event) => setChoices(new Map(choices).set(line, event.target.checked))}
                  />
                  <Badge>{t(`fix.parts.${kind}`)}</Badge>
                  <span className="w-24 shrink-0 text-right text-muted text-xs">
                    {moves && movingLines < lines
                      ? t('fix.someLines', { moving: movingLines, count: lines })
                      : t('ui.lines', { count: lines })}
                  </span>
                </li>
              ))}
            </ul>
          </Fold>
        </Card>
      )}
    </PlanDialog>
  );
}
