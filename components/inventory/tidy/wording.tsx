import { useTranslations } from 'use-intl';
import { baseName, type Output } from '@/components/client';
import { Some } from '@/components/shared/plans/losses';
import { Callout } from '@/components/ui';

type Differences = Pick<Output<'tidy/text'>, 'dropped' | 'added'>;
type Line = Differences['added'][number] & { note?: string };

function Lines({ lines }: { lines: Line[] }) {
  const t = useTranslations();
  // A lost negation or number is what misleads, so those lines come first.
  const sorted = lines.toSorted((a, b) => Number(b.facts.length > 0) - Number(a.facts.length > 0));
  return (
    <Some items={sorted}>
      {({ text, facts, note }) => (
        <div className="py-1">
          {text}
          {note && <span className="text-muted"> · {baseName(note)}</span>}
          <div className="flex flex-wrap gap-1 empty:hidden">
            {[...new Map(facts.map((fact) => [fact.value, fact])).values()].map(({ kind, value }) => (
              <span key={value} className="rounded border bg-surface px-1.5">
                <span className="text-muted">{t(`tidyView.fact.${kind}`)}</span>{' '}
                <b className="font-medium font-mono">{value}</b>
              </span>
            ))}
          </div>
        </div>
      )}
    </Some>
  );
}

/** What a step's text drops of its notes, and what it adds to them. */
export function Wording({ dropped, added }: Differences) {
  const t = useTranslations();
  if (dropped.length + added.length === 0) return <Callout tone="ok">{t('tidyView.keepsAll')}</Callout>;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(20rem,100%),1fr))] items-start gap-3">
      {dropped.length > 0 && (
        <Callout tone="warn" title={t('tidyView.drops', { count: dropped.length })}>
          <Lines lines={dropped} />
        </Callout>
      )}
      {added.length > 0 && (
        <Callout title={t('tidyView.adds', { count: added.length })}>
          <Lines lines={added} />
        </Callout>
      )}
    </div>
  );
}
