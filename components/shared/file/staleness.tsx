import { CircleAlert, CircleCheck, CircleHelp, Eye, Hourglass, type LucideIcon } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { Badge, TextLink, type Tone } from '@/components/ui';
import type { Band } from '@/lib/inventory/columns';
import type { ItemView } from '@/lib/views/item';

const LOOKS: Record<Band, { tone: Tone; icon: LucideIcon }> = {
  stale: { tone: 'danger', icon: CircleAlert },
  check: { tone: 'warn', icon: Eye },
  old: { tone: 'neutral', icon: Hourglass },
  current: { tone: 'ok', icon: CircleCheck },
  unknown: { tone: 'neutral', icon: CircleHelp },
};

export function BandBadge({ band }: { band: Band }) {
  const t = useTranslations();
  return (
    <Badge {...LOOKS[band]} title={t(`bandMeaning.${band}`)}>
      {t(`band.${band}`)}
    </Badge>
  );
}

/** A file's strongest reason, with the line that it is about. */
export function MainReason({ reason: { text, line, quote } }: { reason: ItemView['mainReason'] }) {
  const t = useTranslations();
  return (
    <>
      <span className={line ? 'text-ink' : undefined}>{text}</span>
      {line && (
        <span className="clear-left mt-0.5 flex gap-2" title={quote}>
          <span className="shrink-0 tabular-nums">{t('signals.line', { line })}</span>
          {quote && <span className="w-0 flex-1 truncate border-line-strong border-l-2 pl-2">{quote}</span>}
        </span>
      )}
    </>
  );
}

/** A file's band with every reason for it. Each signal leads to its line. */
export function StalenessReasons({ item, project }: { item: ItemView; project?: string }) {
  const t = useTranslations();
  return (
    <div className="flex flex-col items-start gap-1">
      {!item.archived && <BandBadge band={item.band} />}
      {item.signals.map(({ kind, text, line }) => (
        <p key={kind}>
          {text}{' '}
          <TextLink href={href('/file', { project, path: item.path, line })} className="whitespace-nowrap">
            {t('signals.line', { line })}
          </TextLink>
        </p>
      ))}
      <p className="text-muted">{item.ageText}</p>
    </div>
  );
}
