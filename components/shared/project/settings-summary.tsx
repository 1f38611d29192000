import { Settings2 } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { LayersView } from '@/components/client';
import { href } from '@/components/client';
import { Badge, ButtonLink, Callout, Card, PathText } from '@/components/ui';
import type { Setting } from '@/lib/loader/settings';
export type SettingsView = NonNullable<LayersView['settings']>;

/** The scope that won a setting. */
export function ScopeBadge({ setting: { scope, path, variable } }: { setting: Setting<unknown> }) {
  const t = useTranslations();
  return (
    <Badge tone={scope === 'default' ? 'neutral' : 'accent'} title={path}>
      {[t(`settings.scopes.${scope}`), variable].filter(Boolean).join(' · ')}
    </Badge>
  );
}

export function useValueText(): (value: unknown) => string {
  const t = useTranslations();
  return (value) =>
    value === undefined
      ? t('settings.unset')
      : typeof value === 'boolean'
        ? t(value ? 'settings.on' : 'settings.off')
        : String(value);
}

export function SettingsFaults({ view }: { view: LayersView }) {
  return view.settingsFaults.map(({ path, line, message }) => (
    <Callout
      key={`${path}:${line}:${message}`}
      tone="danger"
      title={<PathText path={path} project={view.project.path} />}
    >
      {message}
    </Callout>
  ));
}

const ALWAYS = [
  'autoMemoryEnabled',
  'autoMemoryDirectory',
  'autoDreamEnabled',
  'instructionFiles',
  'addedFoldersLoad',
] as const;
const WHEN_SET = ['switchedOff', 'projectDirName', 'memoryHome', 'agent'] as const;

export function SettingsSummary({ project, settings }: { project: string; settings: SettingsView }) {
  const t = useTranslations();
  const textOf = useValueText();
  const rows = [
    ...[...ALWAYS, ...WHEN_SET.filter((key) => settings[key].value)].map((key) => ({ key, setting: settings[key] })),
    ...settings.claudeMdExcludes.map((setting) => ({ key: 'claudeMdExcludes' as const, setting })),
  ];
  return (
    <Card
      flush
      title={t('settings.title')}
      actions={
        <ButtonLink small variant="quiet" icon={Settings2} href={href('/settings', { project })}>
          {t('settings.change')}
        </ButtonLink>
      }
    >
      <ul className="py-1.5">
        {rows.map(({ key, setting }) => (
          <li key={`${key} ${setting.path} ${setting.value}`} className="flex items-center gap-4 px-4 py-1.5 text-xs">
            <span className="w-2/5 shrink-0 text-muted">{t(`settings.keys.${key}`)}</span>
            <span className="wrap-anywhere min-w-0 flex-1">{textOf(setting.value)}</span>
            <ScopeBadge setting={setting} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
