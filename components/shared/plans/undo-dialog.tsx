import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui';
import { PlanDialog } from './plan-dialog';
export function UndoDialog({ id }: { id: string }) {
  const t = useTranslations();
  const [overwrite, setOverwrite] = useState(false);
  return (
    <PlanDialog
      title={t('dialog.undoTitle')}
      request={{ kind: 'undo', id, overwrite }}
      confirmLabel={t('dialog.undo')}
      danger={overwrite}
      remedy={({ code }) =>
        code === 'plan.changedSince' && (
          <Button small onClick={() => setOverwrite(true)}>
            {t('dialog.overwrite')}
          </Button>
        )
      }
    />
  );
}
