import clsx from 'clsx';
import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleSlash,
  Clock3,
  Info,
  type LucideIcon,
  Scissors,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Layer, Status } from '@/lib/loader/types';

export const TONES = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-accent-soft text-accent',
  ok: 'bg-ok-soft text-ok',
  warn: 'bg-warn-soft text-warn',
  danger: 'bg-danger-soft text-danger',
  info: 'bg-info-soft text-info',
};
export type Tone = keyof typeof TONES;

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, title, className, children }: BadgeProps) {
  return (
    <span
      title={title}
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium font-sans text-xs tabular-nums',
        TONES[tone],
        className,
      )}
    >
      {Icon && <Icon className="size-3" />}
      {children}
    </span>
  );
}

const STATUS_LOOKS: Record<Status, { tone: Tone; icon: LucideIcon }> = {
  loaded: { tone: 'ok', icon: CircleCheck },
  truncated: { tone: 'danger', icon: Scissors },
  'on-demand': { tone: 'info', icon: Clock3 },
  skipped: { tone: 'warn', icon: CircleSlash },
  absent: { tone: 'neutral', icon: CircleDashed },
};

export function StatusBadge({ status, title }: { status: Status; title?: string }) {
  const t = useTranslations();
  return (
    <Badge {...STATUS_LOOKS[status]} title={title}>
      {t(`status.${status}`)}
    </Badge>
  );
}

export const LEVEL_LOOKS = {
  error: { tone: 'danger', icon: CircleAlert },
  warning: { tone: 'warn', icon: TriangleAlert },
  note: { tone: 'info', icon: Info },
} as const;

/** A finding's level. With `count`, the number stands in place of the word. */
export function LevelBadge({ level, count }: { level: keyof typeof LEVEL_LOOKS; count?: number }) {
  const t = useTranslations();
  if (count === undefined) return <Badge {...LEVEL_LOOKS[level]}>{t(`ui.level.${level}`)}</Badge>;
  const words = t(`ui.levelCount.${level}`, { count });
  return (
    <Badge {...LEVEL_LOOKS[level]} title={words}>
      <span aria-hidden>{t('ui.number', { count })}</span>
      <span className="sr-only">{words}</span>
    </Badge>
  );
}

export function layerColour(layer: Layer): string {
  return `var(--color-${layer})`;
}

export function LayerDot({ layer }: { layer: Layer }) {
  return (
    <span aria-hidden className="inline-block size-2 shrink-0 rounded-xs" style={{ background: layerColour(layer) }} />
  );
}

export function LayerLabel({ layer, className }: { layer: Layer; className?: string }) {
  const t = useTranslations();
  return (
    <span className={clsx('inline-flex items-center gap-1.5 whitespace-nowrap align-top', className)}>
      <LayerDot layer={layer} />
      {t(`layer.${layer}`)}
    </span>
  );
}

const LEVEL_COLOURS = { error: 'text-danger', warning: 'text-warn', note: 'text-info' };

/** A finding's level as an icon alone. */
export function LevelIcon({
  level,
  label,
  className,
}: {
  level: keyof typeof LEVEL_LOOKS;
  label?: string;
  className?: string;
}) {
  const t = useTranslations();
  const Icon = LEVEL_LOOKS[level].icon;
  const name = label ?? t(`ui.level.${level}`);
  return (
    <span role="img" aria-label={name} title={name} className={LEVEL_COLOURS[level]}>
      <Icon className={className} />
    </span>
  );
}
