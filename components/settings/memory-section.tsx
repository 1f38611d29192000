import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import {
  ExcludeDialog,
  MemoryFolderDialog,
  SwitchDialog,
  writableScope,
} from '@/components/shared/actions/settings-dialogs';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { ProjectChoice } from '@/components/shared/project/for-project';
import type { SettingsView } from '@/components/shared/project/settings-summary';
import { ScopeBadge, SettingsFaults, useValueText } from '@/components/shared/project/settings-summary';
import { Callout, Card, Code, Loaded, openDialog, PathText } from '@/components/ui';
import type { Setting } from '@/lib/loader/settings';
import { IdentityCard } from './identity-card';

interface SettingCardProps {
  name: 'autoMemoryEnabled' | 'autoMemoryDirectory' | 'autoDreamEnabled';
  setting: Setting<unknown>;
  shown?: ReactNode;
  dialog: ReactNode;
  children: ReactNode;
}

function SettingCard({ name, setting, shown, dialog, children }: SettingCardProps) {
  const t = useTranslations();
  const textOf = useValueText();
  return (
    <Card
      title={t(`settings.keys.${name}`)}
      about={<span className="font-mono">{name}</span>}
      actions={
        <WriteButton small onClick={() => openDialog(dialog)}>
          {t('settings.change')}
        </WriteButton>
      }
    >
      <p className="mb-1 flex items-center gap-3 font-semibold">
        {shown ?? textOf(setting.value)}
        <ScopeBadge setting={setting} />
      </p>
      <p className="text-muted">{children}</p>
    </Card>
  );
}

function Exclusions({ project, settings }: { project: string; settings: SettingsView }) {
  const t = useTranslations();
  return (
    <Card
      flush
      title={t('settings.keys.claudeMdExcludes')}
      about={<span className="font-mono">claudeMdExcludes</span>}
      actions={
        <WriteButton small icon={Plus} onClick={() => openDialog(<ExcludeDialog project={project} />)}>
          {t('ui.add')}
        </WriteButton>
      }
    >
      <ul className="divide-y">
        {settings.claudeMdExcludes.map((setting) => {
          const [scope, title] = [writableScope(setting), t('settings.include')];
          return (
            <li key={`${setting.path} ${setting.value}`} className="flex items-center gap-3 px-4 py-2">
              <span className="min-w-0 flex-1">
                <Code>{setting.value}</Code>
              </span>
              <ScopeBadge setting={setting} />
              {scope && (
                <WriteButton
                  small
                  variant="quiet"
                  onClick={() =>
                    openDialog(
                      <PlanDialog
                        title={title}
                        request={{ kind: 'setExcluded', project, scope, pattern: setting.value }}
                      />,
                    )
                  }
                >
                  {title}
                </WriteButton>
              )}
            </li>
          );
        })}
        {settings.claudeMdExcludes.length === 0 && (
          <li className="px-4 py-3 text-muted">{t('settings.noExclusions')}</li>
        )}
      </ul>
    </Card>
  );
}

function ProjectSettings({ project }: { project: string }) {
  const t = useTranslations();
  return (
    <Loaded query={useApi('context', { project })}>
      {({ settings, ...view }) =>
        !settings ? (
          <Callout tone="warn">{t('refused.stranded')}</Callout>
        ) : (
          <>
            <SettingsFaults view={{ ...view, settings }} />
            <SettingCard
              name="autoMemoryEnabled"
              setting={settings.autoMemoryEnabled}
              dialog={<SwitchDialog project={project} name="autoMemoryEnabled" setting={settings.autoMemoryEnabled} />}
            >
              {t('settings.autoAbout')}
            </SettingCard>
            <SettingCard
              name="autoMemoryDirectory"
              setting={settings.autoMemoryDirectory}
              shown={<PathText path={view.project.memoryFolder} />}
              dialog={<MemoryFolderDialog project={project} setting={settings.autoMemoryDirectory} />}
            >
              {t('settings.folderAbout')}
            </SettingCard>
            <SettingCard
              name="autoDreamEnabled"
              setting={settings.autoDreamEnabled}
              dialog={<SwitchDialog project={project} name="autoDreamEnabled" setting={settings.autoDreamEnabled} />}
            >
              {t('settings.dreamAbout')}
            </SettingCard>
            <Exclusions project={project} settings={settings} />
            <IdentityCard project={project} />
          </>
        )
      }
    </Loaded>
  );
}

export function MemorySection({ project }: { project?: string }) {
  return project ? <ProjectSettings project={project} /> : <ProjectChoice />;
}
