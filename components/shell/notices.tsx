import { useTranslations } from 'use-intl';
import { type Output, post } from '@/components/client';
import { Button, Callout, useAction } from '@/components/ui';

const PLACE = 'mx-4 mt-4 lg:mx-7';

interface NoticesProps {
  notices: string[];
  interruptions?: Output<'projects'>['interruptions'];
  /** The one of the notices that can be closed for good. */
  damagedTexts?: string;
}

/** What people must know on every page: how an interrupted change ended, and what Memoscope cannot know or record. */
export function Notices({ notices, interruptions = [], damagedTexts }: NoticesProps) {
  const t = useTranslations();
  const { run } = useAction((send: () => Promise<unknown>) => send());
  const closeButton = (send: () => Promise<unknown>) => (
    <Button small onClick={() => run(send)}>
      {t('ui.close')}
    </Button>
  );
  return (
    <>
      {interruptions.map(({ id, summary, details }) => (
        <Callout
          key={id}
          tone={details.length > 0 ? 'warn' : 'info'}
          className={PLACE}
          title={summary}
          action={closeButton(() => post('history/acknowledge', { id }))}
        >
          {details.map((detail) => (
            <p key={detail}>{detail}</p>
          ))}
        </Callout>
      ))}
      {notices.map((notice) => (
        <Callout
          key={notice}
          tone="warn"
          className={PLACE}
          action={notice === damagedTexts && closeButton(() => post('history/accept-damage', {}))}
        >
          {notice}
        </Callout>
      ))}
    </>
  );
}
