import { useTranslations } from 'use-intl';
import { type Output, post } from '@/components/client';
import { Button, Callout, useAction } from '@/components/ui';

const PLACE = 'mx-4 mt-4 lg:mx-7';

interface NoticesProps {
  notices: string[];
  interruptions?: Output<'projects'>['interruptions'];
}

/** What people must know on every page: how an interrupted change ended, and what Memoscope cannot know or record. */
export function Notices({ notices, interruptions = [] }: NoticesProps) {
  const t = useTranslations();
  const { run } = useAction((id: string) => post('history/acknowledge', { id }));
  return (
    <>
      {interruptions.map(({ id, summary, details }) => (
        <Callout
          key={id}
          tone={details.length > 0 ? 'warn' : 'info'}
          className={PLACE}
          title={summary}
          action={
            <Button small onClick={() => run(id)}>
              {t('ui.close')}
            </Button>
          }
        >
          {details.map((detail) => (
            <p key={detail}>{detail}</p>
          ))}
        </Callout>
      ))}
      {notices.map((notice) => (
        <Callout key={notice} tone="warn" className={PLACE}>
          {notice}
        </Callout>
      ))}
    </>
  );
}
