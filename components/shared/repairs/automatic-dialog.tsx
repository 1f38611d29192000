import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi, useForm } from '@/components/client';
import { PurgeDialog } from '@/components/shared/history/purge-dialog';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Field, Input, openDialog, Segmented } from '@/components/ui';
import type { AutomaticRule, DroppingRule } from '@/lib/audit/offers';
import type { FindingKind } from '@/lib/audit/types';

const FATES = ['archive', 'leave', 'link'] as const;

/** A repair that needs no choice. After one of secrets, it offers to purge the versions that hold them. */
export function AutomaticDialog({
  project,
  rule,
  ids,
  drop,
}: {
  project: string;
  rule: FindingKind;
  ids: string[];
  drop?: boolean;
}) {
  const t = useTranslations();
  const [{ place }, field] = useForm({ place: '' });
  const isSecret = rule === 'secret';
  const [outdated, setOutdated] = useState<(typeof FATES)[number]>('archive');
  const known = useApi('repairs/outdated-orphans', rule === 'orphan-memory' ? { project } : null).data;
  const count = known?.ids.filter((id) => ids.includes(id)).length ?? 0;
  return (
    <PlanDialog
      title={t(drop ? `repair.drops.${rule as DroppingRule}` : `repair.titles.${rule as AutomaticRule}`)}
      request={{ kind: 'repairFindings', project, ids, place, drop, outdated }}
      onDone={({ id, written }) =>
        isSecret &&
        openDialog(
          <PurgeDialog
            onlySecrets
            plan={id}
            paths={written.map(({ path }) => path).filter((path) => baseName(path) !== '.gitignore')}
          />,
        )
      }
    >
      {count > 0 && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <p>{t('fix.outdatedOrphans', { count })}</p>
          <Segmented
            label={t('fix.outdatedOrphans', { count })}
            value={outdated}
            options={FATES.map((value) => ({ value, label: t(`fix.fates.${value}`) }))}
            onChange={(value) => setOutdated(value)}
          />
        </div>
      )}
      {isSecret && (
        <Field label={t('fix.place')} hint={t('fix.placeHint')}>
          <Input placeholder="1Password › Staging" {...field('place')} />
        </Field>
      )}
    </PlanDialog>
  );
}
