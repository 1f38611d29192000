import { useTranslations } from 'use-intl';
import { baseName, useForm } from '@/components/client';
import { PurgeDialog } from '@/components/shared/history/purge-dialog';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Field, Input, openDialog } from '@/components/ui';
import type { AutomaticRule } from '@/lib/audit/offers';
import type { FindingKind } from '@/lib/audit/types';
/** A repair that needs no choice. After one of secrets, it offers to purge the versions that hold them. */
export function AutomaticDialog({ project, rule, ids }: { project: string; rule: FindingKind; ids: string[] }) {
  const t = useTranslations();
  const [{ place }, field] = useForm({ place: '' });
  const isSecret = rule === 'secret';
  return (
    <PlanDialog
      title={t(`repair.titles.${rule as AutomaticRule}`)}
      request={{ kind: 'repairFindings', project, ids, place }}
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
      {isSecret && (
        <Field label={t('fix.place')} hint={t('fix.placeHint')}>
          <Input placeholder="1Password › Staging" {...field('place')} />
        </Field>
      )}
    </PlanDialog>
  );
}
