import { FolderPlus, Layers } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { AddFolderDialog } from '@/components/shared/project/add-folder-dialog';
import { Button, ButtonLink, Card, Code, Empty, LayerLabel, openDialog } from '@/components/ui';
import type { Layer } from '@/lib/loader/types';
import { LAYERS } from '@/lib/loader/types';

const PLACES: Record<Layer, string> = {
  managed: '…/ClaudeCode/CLAUDE.md, /etc/claude-code/CLAUDE.md',
  user: '~/.claude/CLAUDE.md',
  project: './CLAUDE.md',
  rules: './.claude/rules/*.md',
  local: './CLAUDE.local.md',
  auto: '~/.claude/projects/…/memory/MEMORY.md',
};

/** What a home without any memory shows. */
export function Welcome({ project }: { project?: string }) {
  const t = useTranslations();
  return (
    <Card flush>
      <Empty
        icon={Layers}
        title={t('home.emptyTitle')}
        action={
          <>
            {project && (
              <ButtonLink variant="primary" href={href('/layers', { project })}>
                {t('home.createFirst')}
              </ButtonLink>
            )}
            <Button icon={FolderPlus} onClick={() => openDialog(<AddFolderDialog />)}>
              {t('shell.addFolder')}
            </Button>
          </>
        }
      >
        {t('home.emptyAbout')}
      </Empty>
      <ol className="divide-y border-t">
        {LAYERS.map((layer) => (
          <li key={layer} className="flex flex-wrap items-center gap-x-4 px-4 py-2.5">
            <LayerLabel layer={layer} className="w-36 font-medium" />
            <span className="flex-1 text-muted">{t(`layerAbout.${layer}`)}</span>
            <Code>{PLACES[layer]}</Code>
          </li>
        ))}
      </ol>
    </Card>
  );
}
