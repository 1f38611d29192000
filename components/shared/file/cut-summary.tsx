import { useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { TextLink } from '@/components/ui';
import type { CutView } from '@/lib/views/cut';

/** What an index's cut costs, in the same words on every page. */
export function CutSummary({ cut: { folder, line, lines, notes }, project }: { cut: CutView; project: string }) {
  const t = useTranslations();
  return (
    <>
      {t('layers.cut.lines', { line, lines })}{' '}
      {notes > 0 && (
        <TextLink href={href('/inventory', { project, folder, only: 'past-cut' })}>
          {t('layers.cut.notes', { count: notes })}
        </TextLink>
      )}
    </>
  );
}
