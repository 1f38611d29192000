import { useRouter } from 'next/navigation';
import { useTranslations } from 'use-intl';
import { baseName, href, type Output, useApi, useFacts, useHasBeenSeen } from '@/components/client';
import { KeyButtons, type KeyChoice } from '@/components/shared/plans/key-buttons';
import { Loaded, TextLink, useReveal } from '@/components/ui';
import { ChangeDiffs } from './change-diffs';
import { Consequences } from './consequences';
import { useVerdicts } from './use-verdicts';

export type ChangeRow = Output<'inbox'>['changes'][number];

/** All there is to know of one change, with the buttons and keys that decide it. */
export function OpenChange({ change: { id, path, project, conversation } }: { change: ChangeRow }) {
  const t = useTranslations();
  const [router, { readOnly }] = [useRouter(), useFacts()];
  const [reveal, revealButton] = useReveal();
  const query = useApi('inbox/change', { id, reveal }, { keepPreviousData: true });
  const verdicts = useVerdicts();
  const isReady = useHasBeenSeen(query.data !== undefined) && !verdicts.busy;
  const edit = query.data?.edit;
  const choices: KeyChoice[] = [
    { key: 'Y', label: t('inbox.keep'), run: () => verdicts.keep([id]) },
    { key: 'R', label: t('inbox.reject'), run: () => verdicts.reject(id, baseName(path)) },
    ...(edit ? [{ key: 'E', label: t('inbox.edit'), run: () => router.push(href('/edit', edit)) }] : []),
  ];
  // It was decided a moment ago, here or in another tab, and its row is about to go.
  if (query.error?.code === 'inbox.unknown') return null;
  return (
    <div className="space-y-2.5 border-t bg-canvas/60 px-4 py-3">
      <Loaded query={query}>
        {(details) => (
          <>
            <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
              {!readOnly && <KeyButtons small choices={choices} isReady={isReady} />}
              <span className="mr-auto" />
              {(reveal || details.parts.some(({ hasSecrets }) => hasSecrets)) && revealButton}
              {conversation && project && (
                <TextLink href={href('/evidence', { project, id: conversation })} className="text-xs">
                  {t('inbox.conversation')}
                </TextLink>
              )}
            </div>
            {details.prompt && (
              <figure className="border-accent/50 border-l-2 pl-3">
                <figcaption className="text-muted text-xs">{t('inbox.prompt')}</figcaption>
                <blockquote className="wrap-anywhere whitespace-pre-wrap">{details.prompt}</blockquote>
              </figure>
            )}
            <Consequences {...details} />
            <ChangeDiffs {...details} project={project} verdicts={verdicts} isReady={isReady} />
          </>
        )}
      </Loaded>
    </div>
  );
}
