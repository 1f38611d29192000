import { useFormatter, useTranslations } from 'use-intl';
import { baseName, useOwnedName, useShortPath } from '@/components/client';
import { ChangedFiles, isOnlyMoved } from '@/components/shared/diff/changed-files';
import { Callout, Card, Stat } from '@/components/ui';
import { costsAnything } from '@/lib/views/costs';
import type { PlanView } from '@/lib/views/plan';
import { Losses, Some } from './losses';

export function BeforeAfter({ before, after }: { before: number; after: number }) {
  const format = useFormatter();
  if (before === after) return format.number(after);
  return (
    <span className="whitespace-nowrap">
      <span className="font-normal text-muted">{format.number(before)} → </span>
      {format.number(after)}
    </span>
  );
}

function Lines({ lines }: { lines: string[] }) {
  return <Some items={lines}>{(line) => <span className="line-clamp-2 text-muted">{line}</span>}</Some>;
}

function Effect({ effect, project }: { effect: NonNullable<PlanView['effect']>; project?: string }) {
  const t = useTranslations();
  const { tokens, meter, regained, regainedLines, started, resolved, introduced } = effect;
  const short = useShortPath();
  const owned = useOwnedName([...regained, ...introduced].map(({ path }) => path));
  return (
    <>
      <div className="grid grid-cols-3 gap-x-4 gap-y-2 rounded-lg border px-4 py-3">
        <Stat label={t('effect.tokens')}>
          <BeforeAfter {...tokens} />
          {tokens.after > tokens.before && (
            <span className="ml-1.5 font-normal text-muted text-xs">
              +{t('ui.number', { count: tokens.after - tokens.before })}
            </span>
          )}
        </Stat>
        <Stat label={t('effect.indexLines')}>
          <BeforeAfter before={meter.before?.lines ?? 0} after={meter.after?.lines ?? 0} />
        </Stat>
        <Stat label={t('effect.resolved')}>{t('ui.number', { count: resolved })}</Stat>
        {!costsAnything(effect) && <p className="col-span-3 text-muted text-xs">{t('losses.none')}</p>}
      </div>
      {started.length > 0 && (
        <Callout title={t('losses.started', { count: started.length })}>
          <Lines lines={started.map(({ path, reasonText }) => `${short(path)}: ${reasonText}`)} />
        </Callout>
      )}
      <Losses effect={effect} project={project} />
      {meter.after?.cut && meter.after.length !== meter.before?.length && (
        <Callout tone="warn">{t('effect.cut', { line: meter.after.cut.lastLine })}</Callout>
      )}
      {introduced.length > 0 && (
        <Callout tone="warn" title={t('effect.introduced')}>
          <Lines
            lines={introduced.map(({ path, line, message }) => `${owned(path, baseName(path))}:${line} ${message}`)}
          />
        </Callout>
      )}
      {regained.length > 0 && (
        <Callout tone="ok" title={t('effect.regained', { count: regained.length })}>
          <Lines lines={regained.map(({ path, name }) => owned(path, name))} />
        </Callout>
      )}
      {regainedLines.length > 0 && (
        <Callout tone="ok" title={t('effect.regainedLines', { count: regainedLines.length })}>
          <Lines lines={regainedLines} />
        </Callout>
      )}
    </>
  );
}

/** New text is what has to be read. A bare move has none, nor has a copy for the archive. */
function placeOf(file: PlanView['files'][number]): number {
  if (isOnlyMoved(file) || /[\\/]archive[\\/]/.test(file.path)) return 2;
  return file.change === 'added' ? 0 : 1;
}

export function PlanPreview({ plan: { notes, effect, files, project } }: { plan: PlanView }) {
  const t = useTranslations();
  const writtenFirst = files.toSorted((a, b) => placeOf(a) - placeOf(b));
  return (
    <div className="space-y-3">
      {files.length === 0 ? (
        <Callout tone="neutral">{t('plan.nothing')}</Callout>
      ) : (
        effect && <Effect effect={effect} project={project} />
      )}
      {notes.length > 0 && (
        <Callout>
          {[...new Set(notes)].map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Callout>
      )}
      {files.length > 0 && (
        <Card flush>
          <ChangedFiles files={writtenFirst} project={project} />
        </Card>
      )}
    </div>
  );
}
