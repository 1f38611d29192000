import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { Badge, LevelBadge } from '@/components/ui';
import type { Problems } from '@/lib/inventory/problems';

/** Errors and warnings. Hints are not counted. */
export function LevelCounts({ counts }: { counts: Problems }) {
  const t = useTranslations();
  const levels = (['error', 'warning'] as const).filter((level) => counts[level] > 0);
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
