import { useTranslations } from 'use-intl';
import { post, useShortPath } from '@/components/client';
import { Button, Callout, useAction } from '@/components/ui';
/** Asks once about a place outside the project that its repository points to. */
export function HeldNotice({ project, file }: { project: string; file: { path: string; outside?: string } }) {
  const t = useTranslations();
  const short = useShortPath();
  const { run, busy } = useAction(() => post('places/confirm', { project, path: file.path }));
  return (
    <Callout
      tone="warn"
      className="relative mt-1"
      action={
        <Button small busy={busy} onClick={() => run()}>
          {t('file.confirmPlace')}
        </Button>
      }
    >
      {t('file.held', { path: short(file.outside ?? file.path) })}
    </Callout>
  );
}
