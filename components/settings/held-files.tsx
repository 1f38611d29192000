import { useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { Card, PathText, TextLink } from '@/components/ui';
import type { PendingView } from '@/lib/views/sync';

const MAX_SHOWN = 100;

/** The files that do not travel, each with its reason. With `linked`, those that an edit can free lead to their page. */
export function HeldFiles({ held, linked }: Pick<PendingView, 'held'> & { linked?: boolean }) {
  const t = useTranslations();
  if (held.length === 0) return null;
  return (
    <Card flush title={t('sync.held')} about={t('cli.files', { count: held.length })}>
      <ul className="divide-y">
        {held.slice(0, MAX_SHOWN).map(({ path, project, side, reason, reasonText }) => (
          <li key={path} className="flex items-center gap-4 px-4 py-2">
            <div className="min-w-0 flex-1">
              <PathText path={path} project={project} />
              <p className="text-muted text-xs">{reasonText}</p>
            </div>
            {linked && side === 'here' && ['secret', 'forbidden', 'markers'].includes(reason) && (
              <TextLink href={href('/file', { project, path })}>{t('sync.openFile')}</TextLink>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
