import { useTranslations } from 'use-intl';
import { CheckButton } from '@/components/shared/check/check-button';
import { CheckStatus } from '@/components/shared/check/check-status';
import { Card } from '@/components/ui';
import { TOP_NOTES } from '@/lib/ask/check/limits';

export function CheckTop({ project }: { project: string }) {
  const t = useTranslations();
  return (
    <Card
      title={t('check.title')}
      actions={
        <CheckButton small choice={{ project, top: TOP_NOTES }}>
          {t('check.top', { count: TOP_NOTES })}
        </CheckButton>
      }
    >
      <div className="space-y-3">
        <p className="text-muted">{t('check.aboutTop')}</p>
        <CheckStatus project={project} />
      </div>
    </Card>
  );
}
