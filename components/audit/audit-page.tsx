'use client';

import { ShieldCheck, SlidersHorizontal } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, useApi, useProject, useQuery } from '@/components/client';
import { useAuditViews } from '@/components/shared/findings/audit-views';
import { FindingCard } from '@/components/shared/findings/finding-card';
import { ButtonLink, Card, Empty, Loaded, Page, Pager, Progress, Segmented } from '@/components/ui';
import { LEVELS } from '@/lib/audit/types';
import { CARDS_A_PAGE, FoldedHints } from './folded-hints';

export function AuditPage() {
  const t = useTranslations();
  const [project, { get, oneOf, set }] = [useProject(), useQuery()];
  const show = get('dismissed') ? 'dismissed' : (oneOf('level', LEVELS) ?? 'all');
  const scope = {
    project,
    partial: true,
    dismissed: show === 'dismissed',
    level: oneOf('level', LEVELS),
    withoutHints: show === 'all',
  };
  const query = useApi(
    'audit/cards',
    { ...scope, offset: Number(get('offset')) || 0, limit: CARDS_A_PAGE },
    { keepPreviousData: true },
  );
  return (
    <Page
      title={t('nav.audit')}
      views={useAuditViews()}
      about={t('findings.about')}
      actions={
        <ButtonLink icon={SlidersHorizontal} href={href('/settings', { project, section: 'audit' })}>
          {t('nav.auditConfig')}
        </ButtonLink>
      }
    >
      <Loaded query={query}>
        {({ cards, page, counts, problems, dismissed, scan }) => (
          <>
            <Segmented
              label={t('findings.show')}
              value={show}
              options={[
                { value: 'all', label: t('findings.all', { count: problems.error + problems.warning }) },
                ...LEVELS.map((level) => ({
                  value: level,
                  label: t(`ui.levelCount.${level}`, { count: level === 'note' ? counts.note : problems[level] }),
                })),
                { value: 'dismissed', label: t('findings.dismissedCount', { count: dismissed }) },
              ]}
              onChange={(next) =>
                set({
                  level: LEVELS.find((level) => level === next),
                  dismissed: next === 'dismissed' ? 1 : undefined,
                  offset: undefined,
                })
              }
            />
            <Progress {...scan} />
            {cards.map((card) => (
              <FindingCard key={card.key} card={card} scope={scope} />
            ))}
            {page.total === 0 && scan.done === scan.total && (
              <Card flush>
                <Empty icon={ShieldCheck} title={t('findings.none')}>
                  {show === 'all' && t('findings.noneAbout')}
                </Empty>
              </Card>
            )}
            <Pager page={page} onChange={(offset) => set({ offset })} />
            {show === 'all' && counts.note > 0 && <FoldedHints project={project} count={counts.note} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
