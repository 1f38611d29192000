import type { ComponentProps } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useForm, useShortPath } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { useValueText } from '@/components/shared/project/settings-summary';
import { Checkbox, Field, Input, Select } from '@/components/ui';
import type { WritableScope } from '@/lib/edits/steps/settings-edit';
import type { Setting } from '@/lib/loader/settings';

const SCOPES = ['local', 'project', 'user'] as const satisfies readonly WritableScope[];

export const writableScope = ({ scope }: Pick<Setting<unknown>, 'scope'>): WritableScope | undefined =>
  SCOPES.find((each) => each === scope);

function ScopeField(props: ComponentProps<'select'>) {
  const t = useTranslations();
  return (
    <Field label={t('settings.scope')}>
      <Select {...props}>
        {SCOPES.map((scope) => (
          <option key={scope} value={scope}>
            {t(`settings.scopeAbout.${scope}`)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface SwitchDialogProps {
  project: string;
  name: 'autoMemoryEnabled' | 'autoDreamEnabled';
  setting: Setting<boolean | undefined>;
}

export function SwitchDialog({ project, name, setting }: SwitchDialogProps) {
  const t = useTranslations();
  const textOf = useValueText();
  const [{ scope, value }, field] = useForm({
    scope: writableScope(setting) ?? 'local',
    value: String(!setting.value),
  });
  return (
    <PlanDialog
      title={t(`settings.keys.${name}`)}
      request={{ kind: 'setSwitch', project, scope, key: name, value: JSON.parse(value) }}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('settings.value')}>
          <Select {...field('value')}>
            {[true, false, undefined].map((each) => (
              <option key={String(each)} value={String(each ?? null)}>
                {textOf(each)}
              </option>
            ))}
          </Select>
        </Field>
        <ScopeField {...field('scope')} />
      </div>
    </PlanDialog>
  );
}

export function MemoryFolderDialog({ project, setting }: { project: string; setting: Setting<string | undefined> }) {
  const t = useTranslations();
  const [{ scope, value }, field] = useForm({ scope: writableScope(setting) ?? 'local', value: setting.value ?? '' });
  const [merge, setMerge] = useState(false);
  const canMerge = value.trim() !== '' || scope !== 'user';
  return (
    <PlanDialog
      title={t('settings.keys.autoMemoryDirectory')}
      request={value.trim() || setting.value ? { kind: 'setMemoryDirectory', project, scope, value, merge } : undefined}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('shell.folderPath')} hint={t('settings.emptyIsDefault')}>
          <Input placeholder="~/claude-memory" {...field('value')} />
        </Field>
        <ScopeField {...field('scope')} />
      </div>
      <Checkbox
        label={t('settings.merge')}
        hint={t('settings.mergeHint')}
        disabled={!canMerge}
        checked={merge && canMerge}
        onChange={() => setMerge(!merge)}
      />
    </PlanDialog>
  );
}

/** Excludes a file. Without `path`, it asks which. */
export function ExcludeDialog({ project, path: given }: { project: string; path?: string }) {
  const t = useTranslations();
  const short = useShortPath(project);
  const [{ scope, path }, field] = useForm({ scope: 'local' as WritableScope, path: given ?? '' });
  const files =
    useApi('context', { project }).data?.files.filter(
      ({ layer, status }) => layer !== 'managed' && layer !== 'auto' && status !== 'absent' && status !== 'skipped',
    ) ?? [];
  return (
    <PlanDialog
      title={t('settings.exclude')}
      request={path ? { kind: 'setExcluded', project, scope, path } : undefined}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={t('ui.file')}>
          <Select {...field('path')}>
            <option value="" disabled>
              {t('diff.chooseFile')}
            </option>
            {[...new Set([given ?? [], files.map((file) => file.path)].flat())].map((each) => (
              <option key={each} value={each}>
                {short(each)}
              </option>
            ))}
          </Select>
        </Field>
        <ScopeField {...field('scope')} />
      </div>
    </PlanDialog>
  );
}
