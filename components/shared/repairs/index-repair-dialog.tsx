import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { type Output, useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Badge, Card, Checkbox, Fold } from '@/components/ui';

/** A choice goes by a part's name, since an edit above it changes its line. */
function named(parts: Output<'repairs/index-parts'>['parts'] = []) {
  const counts = new Map<string, number>();
  return parts.map((part) => {
    // The long entries are titled by the first of them, which may go.
    const title = part.kind === 'long' ? '' : part.title;
    counts.set(title, (counts.get(title) ?? 0) + 1);
    return { ...part, name: `${counts.get(title)} ${title}` };
  });
}

export function IndexRepairDialog({ project, index }: { project: string; index: string }) {
  const t = useTranslations();
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const usual = { project, index, move: [], keep: [] };
  const present = named(useApi('repairs/index-parts', usual).data?.parts);
  const chosen = (moves: boolean): number[] =>
    present.flatMap(({ name, line }) => (choices.get(name) === moves ? line : []));
  const input = { ...usual, move: chosen(true), keep: chosen(false) };
  const parts = named(useApi('repairs/index-parts', input, { keepPreviousData: true }).data?.parts);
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
              {parts.map(({ name, kind, title, lines, moves, movingLines }) => (
                <li key={name} className="flex items-center gap-3 px-4 py-1.5">
                  <Checkbox
                    className="min-w-0 flex-1"
                    label={<span className="line-clamp-1">{title}</span>}
                    checked={choices.get(name) ?? moves}
                    onChange={(event) => setChoices(new Map(choices).set(name, event.target.checked))}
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
