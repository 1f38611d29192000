import { useTranslations } from 'use-intl';
import { DiffCount, type DiffLayout, DiffView } from '@/components/shared/diff/diff-view';
import { Badge, Card, Fold } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';
import type { ProjectDiff } from '@/lib/views/project-diff';

/** What differs at the start, and then file by file in what loads later. */
export function ProjectDifferences({ diff, layout }: { diff: ProjectDiff; layout: DiffLayout }) {
  const t = useTranslations();
  const viewOf = ({ from, to, added, removed }: ProjectDiff['parts'][number]) => (
    <DiffView diff={{ lines: diff.lines.slice(from, to), added, removed }} layout={layout} />
  );
  const kinds = [...groupBy(diff.parts, ({ kind }) => kind)];
  return (
    <>
      {kinds.map(([kind, parts]) =>
        kind === 'start' ? (
          <Card key={kind} flush title={t('layers.atStart')} actions={<DiffCount diff={parts[0]} />}>
            {/* A long start must not push the other differences out of reach. */}
            {kinds.length > 1 && parts[0].added + parts[0].removed > 0 ? (
              <Fold startsOpen={parts[0].added + parts[0].removed < 30} summary={t('layers.views.text')}>
                {viewOf(parts[0])}
              </Fold>
            ) : (
              viewOf(parts[0])
            )}
          </Card>
        ) : (
          <Card
            key={kind}
            flush
            title={t(`diff.later.${kind}`)}
            about={t('diff.later.differ', { count: parts.length })}
          >
            <div className="divide-y">
              {parts.map((part) => (
                <Fold
                  key={part.name}
                  summary={
                    <>
                      <span className="mr-auto truncate font-mono text-xs">{part.name}</span>
                      {part.only && <Badge>{t(`diff.later.only.${part.only}`)}</Badge>}
                      <span className="flex w-20 shrink-0 justify-end">
                        <DiffCount diff={part} />
                      </span>
                    </>
                  }
                >
                  {viewOf(part)}
                </Fold>
              ))}
            </div>
          </Card>
        ),
      )}
      {diff.more > 0 && <p className="text-muted text-xs">{t('diff.later.more', { count: diff.more })}</p>}
      {kinds.length === 1 && <p className="text-muted text-xs">{t('diff.later.same')}</p>}
    </>
  );
}
