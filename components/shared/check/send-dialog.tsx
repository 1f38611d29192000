import { useTranslations } from 'use-intl';
import { baseName, post, useApi } from '@/components/client';
import { Callout, Loaded } from '@/components/ui';
import { ConsentDialog, Prompts } from './consent-dialog';

/** Asks for consent to send a project's whole memory to the job that `route` starts. */
export function SendDialog({ project, route }: { project: string; route: 'opinion' | 'tidy/ask' }) {
  const t = useTranslations();
  const query = useApi(`${route}/preview`, { project });
  return (
    <ConsentDialog
      fingerprint={query.data?.batches.length ? query.data.fingerprint : undefined}
      onSend={(fingerprint) => post(route, { project, fingerprint })}
    >
      <Loaded query={query}>
        {({ batches, tokens, leftOut }) => (
          <>
            <Callout>{t('ask.cost', { tokens, count: batches.length })}</Callout>
            {batches.length > 1 && <Callout tone="warn">{t('ask.batches')}</Callout>}
            {leftOut.length > 0 && (
              <Callout tone="warn" title={t('ask.leftOut', { count: leftOut.length })}>
                {leftOut.slice(0, 30).map(baseName).join(', ')}
              </Callout>
            )}
            <Prompts
              prompts={batches.map(({ files, prompt }, at) => ({
                key: prompt,
                summary: t('ask.request', { number: at + 1, count: files }),
                prompt,
              }))}
            />
          </>
        )}
      </Loaded>
    </ConsentDialog>
  );
}
