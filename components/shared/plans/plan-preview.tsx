import { useFormatter, useTranslations } from 'use-intl';
import { baseName } from '@/components/client';
import { ChangedFiles } from '@/components/shared/diff/changed-files';
import { Callout, Card, Stat } from '@/components/ui';
import type { PlanView } from '@/lib/views/plan';

const NAMES_SHOWN = 5;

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

function Some({ lines }: { lines: string[] }) {
  const t = useTranslations();
  return (
    <ul className="text-muted text-xs leading-5">
      {[...new Set(lines.slice(0, NAMES_SHOWN))].map((line) => (
        <li key={line} className="truncate">
          {line}
        </li>
      ))}
      {lines.length > NAMES_SHOWN && <li>{t('ui.andMore', { count: lines.length - NAMES_SHOWN })}</li>}
    </ul>
  );
}

function Effect({ effect }: { effect: NonNullable<PlanView['effect']> }) {
  const t = useTranslations();
  const { tokens, meter, regained, regainedLines, lost, resolved, introduced } = effect;
  return (
    <>
      <div className="grid grid-cols-3 gap-4 rounded-lg border px-4 py-3">
        <Stat label={t('effect.tokens')}>
          <BeforeAfter {...tokens} />
        </Stat>
        <Stat label={t('effect.indexLines')}>
          <BeforeAfter before={meter.before?.lines ?? 0} after={meter.after?.lines ?? 0} />
        </Stat>
        <Stat label={t('effect.resolved')}>{t('ui.number', { count: resolved })}</Stat>
      </div>
      {regained.length > 0 && (
        <Callout tone="ok" title={t('effect.regained', { count: regained.length })}>
          <p className="line-clamp-2 text-muted text-xs leading-5">
            {regained
              .slice(0, 40)
              .map(({ name }) => name)
              .join(', ')}
          </p>
        </Callout>
      )}
      {regainedLines.length > 0 && (
        <Callout tone="ok" title={t('effect.regainedLines', { count: regainedLines.length })}>
          <Some lines={regainedLines} />
        </Callout>
      )}
      {lost.length > 0 && (
        <Callout tone="warn" title={t('effect.lost', { count: lost.length })}>
          <Some lines={lost.map(({ name, reasonText }) => `${name}: ${reasonText}`)} />
        </Callout>
      )}
      {meter.after?.cut && meter.after.length !== meter.before?.length && (
        <Callout tone="warn">{t('effect.cut', { line: meter.after.cut.lastLine })}</Callout>
      )}
      {introduced.length > 0 && (
        <Callout tone="warn" title={t('effect.introduced')}>
          <Some lines={introduced.map(({ path, line, message }) => `${baseName(path)}:${line} ${message}`)} />
        </Callout>
      )}
    </>
  );
}

export function PlanPreview({ plan: { notes, effect, files, project } }: { plan: PlanView }) {
  const t = useTranslations();
  return (
    <div className="space-y-3">
      {files.length === 0 ? (
        <Callout tone="neutral">{t('plan.nothing')}</Callout>
      ) : (
        effect && <Effect effect={effect} />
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
          <ChangedFiles files={files} project={project} />
        </Card>
      )}
    </div>
  );
}
