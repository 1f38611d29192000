import { Folder, Sparkles, Wrench } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Output, RouteInput } from '@/components/client';
import { baseName, href, post, useApi, useProjectName } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { AutomaticDialog } from '@/components/shared/repairs/automatic-dialog';
import { Badge, LayerDot, LevelBadge, Link, openDialog, PathText, Time, useAction } from '@/components/ui';
import type { FindingView } from '@/lib/views/open-finding';
import { CodeChange } from './code-change';
import { Offers } from './offers';

type CardView = Output<'audit/cards'>['cards'][number];

function Evidence({ spot, project }: { spot: FindingView['related'][number]; project: string }) {
  const { path, line, quote, layer, role, changedAt } = spot;
  const name =
    role === 'topic' || role === 'index' ? (
      <span className="truncate font-mono leading-5">{baseName(path)}</span>
    ) : (
      <PathText path={path} project={project} />
    );
  return (
    <div className="mt-1 text-xs">
      <div className="flex h-6 items-center gap-2">
        {layer && <LayerDot layer={layer} />}
        {layer ? (
          <Link
            href={href('/file', { project, path, line })}
            className="flex min-w-0 items-center py-0.5 font-mono text-accent hover:underline"
          >
            {name}:{line}
          </Link>
        ) : (
          <span className="flex min-w-0 items-center font-mono">
            {name}
            {line > 1 && `:${line}`}
          </span>
        )}
        {changedAt !== undefined && (
          <span className="text-muted">
            <Time at={changedAt} />
          </span>
        )}
      </div>
      {quote && (
        <blockquote className="wrap-anywhere ml-0.75 border-line-strong border-l-2 pl-2.75 font-mono text-muted leading-5">
          {quote}
        </blockquote>
      )}
    </div>
  );
}

function DismissButton({
  project,
  ids,
  dismissed,
  label,
}: {
  project: string;
  ids: string[];
  dismissed?: boolean;
  label?: string;
}) {
  const t = useTranslations();
  const { run, busy } = useAction(() => post('audit/dismiss', { project, ids, dismissed: !dismissed }));
  return (
    <WriteButton small variant="quiet" busy={busy} title={t('findings.dismissAbout')} onClick={() => run()}>
      {dismissed ? t('findings.reopen') : (label ?? t('findings.dismiss'))}
    </WriteButton>
  );
}

function FindingRow({
  finding,
  dismissed,
  withOffers,
}: {
  finding: FindingView;
  dismissed?: boolean;
  withOffers: boolean;
}) {
  const { project, id, message, related } = finding;
  return (
    <li data-row tabIndex={-1} className="flex flex-wrap items-start justify-end gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-96">
        <p className="wrap-anywhere">{message}</p>
        {[finding, ...related.slice(0, 5)].map((spot) => (
          <Evidence key={`${spot.path}:${spot.line}`} spot={spot} project={project} />
        ))}
        {finding.evidence && <CodeChange evidence={finding.evidence} />}
      </div>
      <div className="flex flex-wrap justify-end gap-1.5">
        {withOffers && <Offers finding={finding} />}
        <DismissButton project={project} ids={[id]} dismissed={dismissed} />
      </div>
    </li>
  );
}

/** The findings that share a cause, with what Claude does as a result. */
export function FindingCard({ card, scope }: { card: CardView; scope: RouteInput<'audit'> }) {
  const t = useTranslations();
  const projectName = useProjectName();
  const [limit, setLimit] = useState<number>();
  const more = useApi('audit', limit ? { ...scope, card: card.key, limit } : null, { keepPreviousData: true }).data;
  const { rule, level, project, total, automatic } = card;
  const index = card.findings.find(({ offers }) => offers.includes('index'));
  const findings = more?.findings ?? card.findings.slice(0, index ? 3 : undefined);
  return (
    <section data-rule={rule} className="overflow-clip rounded-lg border bg-surface">
      <div className="flex flex-wrap items-start justify-end gap-x-4 gap-y-2 border-b px-4 py-3">
        <div className="min-w-0 flex-1 basis-96">
          <div className="flex flex-wrap items-center gap-2">
            <LevelBadge level={level} />
            <h2 className="font-semibold text-[15px]">{t(`rules.${rule}.title`)}</h2>
            {total > 1 && <span className="text-muted">{t('findings.inCard', { count: total })}</span>}
            {card.findings[0]?.byModel && (
              <Badge tone="accent" icon={Sparkles}>
                {t('findings.byModel')}
              </Badge>
            )}
            {!scope.project && card.projectCount > 1 && (
              <Badge icon={Folder}>{t('home.projectCount', { count: card.projectCount })}</Badge>
            )}
            {!scope.project && card.projectCount === 1 && (
              <Link href={href('/audit', { project })} className="flex">
                <Badge icon={Folder}>{projectName(project)}</Badge>
              </Link>
            )}
          </div>
          <p className="mt-0.5 text-muted">{t(`rules.${rule}.effect`)}</p>
        </div>
        <div className="flex gap-1.5">
          {index && <Offers finding={index} primary />}
          {automatic.length > 1 && (
            <WriteButton
              small
              variant="primary"
              icon={Wrench}
              onClick={() => openDialog(<AutomaticDialog project={project} rule={rule} ids={automatic} />)}
            >
              {t('findings.repairAll', { count: automatic.length })}
            </WriteButton>
          )}
          {total > 1 && (
            <DismissButton
              project={project}
              ids={card.ids}
              dismissed={scope.dismissed === true}
              label={t('findings.dismissAll')}
            />
          )}
        </div>
      </div>
      <ul className="divide-y">
        {findings.map((finding) => (
          <FindingRow key={finding.id} finding={finding} dismissed={scope.dismissed === true} withOffers={!index} />
        ))}
      </ul>
      {findings.length < Math.min(total, 1000) && (
        <button
          type="button"
          onClick={() => setLimit(Math.min(1000, (limit ?? 10) * 5))}
          className="w-full border-t bg-canvas py-1.5 text-muted text-xs -outline-offset-2 hover:text-ink"
        >
          {t('findings.more', { count: total - findings.length })}
        </button>
      )}
    </section>
  );
}
