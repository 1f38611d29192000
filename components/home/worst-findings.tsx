import { Folder } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { baseName, href, useApi, useProjectName } from '@/components/client';
import { Badge, ButtonLink, Card, LevelIcon, Link } from '@/components/ui';

const SHOWN = 6;

/** The causes to deal with first, across all projects. */
export function WorstFindings() {
  const t = useTranslations();
  const projectName = useProjectName();
  const cards = useApi('audit/cards', { partial: true, withoutHints: true, limit: SHOWN }).data?.cards ?? [];
  if (cards.length === 0) return null;
  return (
    <Card
      flush
      title={t('home.fixFirst')}
      actions={
        <ButtonLink small variant="quiet" href="/audit">
          {t('home.allFindings')}
        </ButtonLink>
      }
    >
      <ul className="divide-y">
        {cards.map(({ key, rule, level, project, findings: [first] }) => (
          <li key={key} className="relative flex items-start gap-3 px-4 py-2.5 hover:bg-canvas">
            <LevelIcon level={level} className="mt-0.5" />
            <div className="min-w-0 flex-1">
              <Link data-row href={href('/audit', { project })} className="font-medium after:absolute after:inset-0">
                {t(`rules.${rule}.title`)}
              </Link>
              <p className="wrap-anywhere line-clamp-2 text-muted text-xs">
                <span className="font-mono">{baseName(first?.path ?? '')}</span> · {first?.message}
              </p>
            </div>
            <Badge icon={Folder}>{projectName(project)}</Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
