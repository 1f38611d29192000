import { useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { Card, LevelIcon, Link, TextLink } from '@/components/ui';
import type { FindingView } from '@/lib/views/open-finding';
import { Offers } from './offers';

const SHOWN = 8;

/** One file's findings, beside its text. */
export function FileFindings({
  findings,
  project,
  withOffers = true,
}: {
  findings: FindingView[];
  project: string;
  withOffers?: boolean;
}) {
  const t = useTranslations();
  if (findings.length === 0) return null;
  return (
    <Card flush title={t('review.figure.findings')} about={t('ui.number', { count: findings.length })}>
      <ul className="divide-y">
        {findings.slice(0, SHOWN).map((finding) => (
          <li key={finding.id} className="flex gap-2 px-4 py-2.5">
            <LevelIcon level={finding.level} className="mt-0.5" />
            <div className="min-w-0 flex-1">
              <Link
                href={href('/file', { project, path: finding.path, line: finding.line })}
                className="font-medium hover:underline"
              >
                {t(`rules.${finding.rule}.title`)}
              </Link>
              <p className="wrap-anywhere text-muted text-xs">{finding.message}</p>
              {withOffers && (
                <div className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
                  <Offers finding={{ ...finding, offers: finding.offers.slice(0, 1) }} />
                </div>
              )}
            </div>
          </li>
        ))}
        {findings.length > SHOWN && (
          <li className="px-4 py-2">
            <TextLink href={href('/audit', { project })}>
              {t('ui.andMore', { count: findings.length - SHOWN })}
            </TextLink>
          </li>
        )}
      </ul>
    </Card>
  );
}
