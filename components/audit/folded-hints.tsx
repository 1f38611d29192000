import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { FindingCard } from '@/components/shared/findings/finding-card';
import { Card, Fold, Loaded, Pager } from '@/components/ui';

export const CARDS_A_PAGE = 30;

function HintCards({ project }: { project?: string }) {
  const [offset, setOffset] = useState(0);
  const scope = { project, partial: true, level: 'note' as const };
  const query = useApi('audit/cards', { ...scope, offset, limit: CARDS_A_PAGE }, { keepPreviousData: true });
  return (
    <div className="flex flex-col gap-3 bg-canvas p-3">
      <Loaded query={query}>
        {({ cards, page }) => (
          <>
            {cards.map((card) => (
              <FindingCard key={card.key} card={card} scope={scope} />
            ))}
            <Pager page={page} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </div>
  );
}

/** The guesses, out of the way until someone asks for them. */
export function FoldedHints({ project, count }: { project?: string; count: number }) {
  const t = useTranslations();
  const summary = (
    <>
      <span className="shrink-0 font-medium">{t('ui.levelCount.note', { count })}</span>
      <span className="truncate text-muted">{t('findings.hintsAbout')}</span>
    </>
  );
  return (
    <Card flush>
      <Fold summary={summary}>
        <HintCards project={project} />
      </Fold>
    </Card>
  );
}
