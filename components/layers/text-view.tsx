import { Copy, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { href } from '@/components/client';
import { CutLine } from '@/components/shared/markdown/cut-line';
import {
  Badge,
  Button,
  ButtonLink,
  Card,
  Empty,
  Link,
  layerColour,
  PathText,
  StatusBadge,
  toast,
} from '@/components/ui';

interface PartProps {
  part: LayersView['startup'][number];
  project: string;
  isInSystemPrompt: boolean;
}

function Part({ part, project, isInSystemPrompt }: PartProps) {
  const t = useTranslations();
  return (
    <section className="border-l-3" style={{ borderLeftColor: layerColour(part.layer) }}>
      <div className="sticky top-(--top) flex items-center gap-3 border-b bg-canvas px-4 py-1.5 text-xs">
        <span className="shrink-0 font-medium">{t(`layer.${part.layer}`)}</span>
        <Link data-row href={href('/file', { project, path: part.path })} className="flex min-w-0 hover:underline">
          <PathText path={part.path} project={project} />
        </Link>
        {isInSystemPrompt && <Badge>{t('layers.inSystemPrompt')}</Badge>}
        {part.truncated && <StatusBadge status="truncated" />}
      </div>
      <pre className="wrap-anywhere whitespace-pre-wrap px-4 py-3 font-mono text-xs leading-5">{part.text}</pre>
      {part.truncated && <CutLine />}
    </section>
  );
}

interface TextViewProps {
  view: LayersView;
  /** False while `view` still answers an earlier question. */
  isCurrent: boolean;
  revealButton: ReactNode;
}

/** The text that Claude gets, joined in the order that it gets it. */
export function TextView({ view, isCurrent, revealButton }: TextViewProps) {
  const t = useTranslations();
  const { systemPrompt, onTouch, tokens, hasSecrets } = view;
  const project = view.project.path;
  const startup = [...systemPrompt, ...view.startup];
  const copy = (): void => {
    const text = [...startup, ...onTouch].map((part) => `Contents of ${part.path}:\n\n${part.text}\n`).join('\n');
    navigator.clipboard.writeText(text).then(
      () => toast(t('ui.copied')),
      () => toast(t('ui.notCopied'), { tone: 'danger' }),
    );
  };
  const listOf = (parts: LayersView['startup']): ReactNode => (
    <div className="divide-y">
      {parts.map((part) => (
        <Part
          key={part.path}
          part={part}
          project={project}
          isInSystemPrompt={systemPrompt.some((each) => each === part)}
        />
      ))}
    </div>
  );
  return (
    <>
      <Card
        flush
        title={t('layers.atStart')}
        about={t('ui.tokens', { count: tokens })}
        actions={
          <>
            {hasSecrets && revealButton}
            <Button small icon={Copy} disabled={!isCurrent} onClick={copy}>
              {t('ui.copy')}
            </Button>
          </>
        }
      >
        {listOf(startup)}
        {startup.length === 0 && (
          <Empty
            icon={ScrollText}
            title={t('context.empty')}
            action={<ButtonLink href={href('/layers', { project })}>{t('context.why')}</ButtonLink>}
          />
        )}
      </Card>
      {onTouch.length > 0 && (
        <Card flush title={t('layers.touch')}>
          {listOf(onTouch)}
        </Card>
      )}
      <p className="text-muted text-xs">{t('layers.totalLeavesOut')}</p>
    </>
  );
}
