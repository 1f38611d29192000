import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { Badge, LevelBadge } from '@/components/ui';
import type { Level } from '@/lib/audit/types';
import { LEVELS } from '@/lib/audit/types';

/** Errors and warnings. Hints are not counted. */
export function LevelCounts({ counts }: { counts: Record<Level, number> }) {
  const t = useTranslations();
  const levels = LEVELS.filter((level) => level !== 'note' && counts[level] > 0);
  return (
    <span className="flex gap-1">
      {levels.map((level) => (
        <LevelBadge key={level} level={level} count={counts[level]} />
      ))}
      {levels.length === 0 && (
        <Badge tone="ok" icon={CircleCheck}>
          {t('findings.none')}
        </Badge>
      )}
    </span>
  );
}
