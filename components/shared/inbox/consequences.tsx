import { useTranslations } from 'use-intl';
import { baseName, type Output } from '@/components/client';
import { Some } from '@/components/shared/plans/losses';
import { Callout, LEVEL_LOOKS } from '@/components/ui';

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <Callout tone="warn" title={title}>
      <Some items={lines}>{(line) => <span className="line-clamp-2 font-mono text-xs leading-5">{line}</span>}</Some>
    </Callout>
  );
}

/** What a change means for Claude: its findings, the lines that it keeps from loading, and those that it dropped. */
export function Consequences({ findings, pastCut: { pushed, own }, dropped }: Output<'inbox/change'>) {
  const t = useTranslations();
  const lost = (dropped ?? []).flatMap(({ path, lines }) => lines.map((line) => `${baseName(path)}: ${line}`));
  return (
    <>
      {findings.map(({ id, rule, level, message }) => (
        <Callout key={id} tone={LEVEL_LOOKS[level].tone} title={t(`rules.${rule}.title`)}>
          {message}
        </Callout>
      ))}
      <Lines title={t('inbox.pushed', { count: pushed.length })} lines={pushed} />
      <Lines title={t('inbox.unloaded', { count: own.length })} lines={own} />
      <Lines title={t('inbox.dropped', { count: lost.length })} lines={lost} />
      {dropped && lost.length === 0 && <Callout tone="ok">{t('inbox.nothingDropped')}</Callout>}
    </>
  );
}
