import { Copy, ScrollText } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { href, useApi } from '@/components/client';
import { CutLine } from '@/components/shared/file/source-view';
import { useStart } from '@/components/shared/project/start-controls';
import {
  Button,
  ButtonLink,
  Card,
  Empty,
  Link,
  Loaded,
  layerColour,
  PathText,
  StatusBadge,
  toast,
  useAction,
  useReveal,
} from '@/components/ui';

function Part({ part, project }: { part: LayersView['startup'][number]; project: string }) {
  const t = useTranslations();
  const start = useStart();
  return (
    <section className="border-l-3" style={{ borderLeftColor: layerColour(part.layer) }}>
      <div className="sticky top-(--top) flex items-center gap-3 border-b bg-canvas px-4 py-1.5 text-xs">
        <span className="shrink-0 font-medium">{t(`layer.${part.layer}`)}</span>
        <Link
          data-row
          href={href('/file', { project, path: part.path, ...start })}
          className="flex min-w-0 hover:underline"
        >
          <PathText path={part.path} project={project} />
        </Link>
        {part.truncated && <StatusBadge status="truncated" />}
      </div>
      <pre className="wrap-anywhere whitespace-pre-wrap px-4 py-3 font-mono text-xs leading-5">{part.text}</pre>
      {part.truncated && <CutLine />}
    </section>
  );
}

/** The text that Claude gets, joined in the order that it gets it. */
export function TextView({ project }: { project: string }) {
  const t = useTranslations();
  const [reveal, revealButton] = useReveal();
  const query = useApi('context', { project, ...useStart(), reveal }, { keepPreviousData: true });
  const copy = useAction(async () => {
    const { systemPrompt = [], startup = [], onTouch = [] } = query.data ?? {};
    await navigator.clipboard.writeText(
      [...systemPrompt, ...startup, ...onTouch].map(({ path, text }) => `Contents of ${path}:\n\n${text}\n`).join('\n'),
    );
    toast(t('ui.copied'));
  });
  return (
    <Loaded query={query}>
      {({ systemPrompt, startup, onTouch, tokens }) => (
        <>
          <Card
            flush
            title={t('home.startup')}
            about={t('ui.tokens', { count: tokens })}
            actions={
              <>
                {query.data?.hasSecrets && revealButton}
                <Button small icon={Copy} onClick={() => copy.run()}>
                  {t('ui.copy')}
                </Button>
              </>
            }
          >
            <div className="divide-y">
              {[...systemPrompt, ...startup].map((part) => (
                <Part key={part.path} part={part} project={project} />
              ))}
            </div>
            {systemPrompt.length + startup.length === 0 && (
              <Empty
                icon={ScrollText}
                title={t('context.empty')}
                action={<ButtonLink href={href('/layers', { project })}>{t('context.why')}</ButtonLink>}
              />
            )}
          </Card>
          {onTouch.length > 0 && (
            <Card flush title={t('layers.touch')}>
              <div className="divide-y">
                {onTouch.map((part) => (
                  <Part key={part.path} part={part} project={project} />
                ))}
              </div>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
