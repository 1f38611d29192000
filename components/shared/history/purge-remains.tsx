import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { Callout, PathText } from '@/components/ui';

export type Remainder = Output<'history/purge'>['remains'][number];

const REASONS = ['file', 'data', 'synced', 'current', 'shared'] as const;

export function PathList({ paths }: { paths: string[] }) {
  return (
    <ul className="max-h-32 overflow-y-auto">
      {[...new Set(paths)].map((path) => (
        <li key={path} className="flex">
          <PathText path={path} />
        </li>
      ))}
    </ul>
  );
}

/** What a purge leaves, under each reason. */
export function PurgeRemains({ remains }: { remains: Remainder[] }) {
  const t = useTranslations('purge.remains');
  return REASONS.map((reason) => {
    const paths = remains.flatMap(({ path, why }) => (why === reason ? path : []));
    const tone = reason === 'current' || reason === 'shared' ? 'info' : 'warn';
    return (
      paths.length > 0 && (
        <Callout key={reason} tone={tone} title={t(`${reason}.title`)}>
          <p>{t(`${reason}.about`)}</p>
          <PathList paths={paths} />
        </Callout>
      )
    );
  });
}
