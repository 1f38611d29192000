import { Plus, X } from 'lucide-react';
import type { FormEvent } from 'react';
import { useTranslations } from 'use-intl';
import { type Output, post, reload, useApi, useFacts, useShortPath } from '@/components/client';
import {
  Badge,
  Button,
  Card,
  Checkbox,
  Field,
  IconButton,
  Input,
  LevelBadge,
  Loaded,
  toast,
  useAction,
} from '@/components/ui';
import type { AuditConfig } from '@/lib/audit/config';
import { compilePattern, MAX_PATTERN_LENGTH, MAX_SHELF_LIFE } from '@/lib/audit/patterns';
import { LEVELS } from '@/lib/audit/types';
import type { ShelfKind } from '@/lib/evidence/staleness';
import { useUnsaved } from './use-unsaved';

type Forbidden = AuditConfig['forbidden'][number];

function PatternRow({ value, onChange }: { value: Forbidden; onChange(value?: Forbidden): void }) {
  const t = useTranslations();
  const compiled = value.pattern ? compilePattern(value) : undefined;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-2.5">
      <Input
        required
        maxLength={MAX_PATTERN_LENGTH}
        aria-label={t('auditConfig.pattern')}
        placeholder={t('auditConfig.pattern')}
        className="flex-1 basis-40 font-mono"
        value={value.pattern}
        onChange={(event) => onChange({ ...value, pattern: event.target.value })}
      />
      <Input
        maxLength={200}
        aria-label={t('auditConfig.reason')}
        placeholder={t('auditConfig.reason')}
        className="flex-1 basis-40"
        value={value.reason}
        onChange={(event) => onChange({ ...value, reason: event.target.value })}
      />
      <Checkbox
        label={t('editor.phrases.regexp')}
        checked={value.regex}
        onChange={() => onChange({ ...value, regex: !value.regex })}
      />
      <Checkbox
        label={t('editor.phrases.matchCase')}
        checked={!value.ignoreCase}
        onChange={() => onChange({ ...value, ignoreCase: !value.ignoreCase })}
      />
      <IconButton small icon={X} label={t('dialog.remove')} onClick={() => onChange()} />
      {typeof compiled === 'string' && <p className="w-full text-danger text-xs">{t('auditConfig.notRegex')}</p>}
    </li>
  );
}

function ConfigForm({ config: saved, path, rules }: Output<'audit/config'>) {
  const t = useTranslations();
  const [{ readOnly }, short] = [useFacts(), useShortPath()];
  const [edited, setEdited] = useUnsaved<AuditConfig>('audit-rules');
  const config = edited ?? saved;
  const { rulesOff, forbidden, shelfLives } = config;
  const change = (part: Partial<AuditConfig>): void => setEdited({ ...config, ...part });
  const save = useAction(async (event: FormEvent) => {
    event.preventDefault();
    await post('audit/configure', config);
    await reload();
    setEdited(undefined);
    toast(t('editor.saved'));
  });
  return (
    <form onSubmit={save.run}>
      <fieldset disabled={readOnly} className="min-w-0 space-y-4">
        <Card title={t('auditConfig.shelfLives')} about={t('auditConfig.halved')}>
          <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-6">
            {(Object.keys(shelfLives) as ShelfKind[]).map((kind) => (
              <Field key={kind} label={t(`noteType.${kind}`)}>
                <Input
                  required
                  type="number"
                  min={1}
                  max={MAX_SHELF_LIFE}
                  value={shelfLives[kind] || ''}
                  onChange={(event) => change({ shelfLives: { ...shelfLives, [kind]: Number(event.target.value) } })}
                />
              </Field>
            ))}
          </div>
        </Card>
        <Card
          flush
          title={t('auditConfig.forbidden')}
          actions={
            <Button
              small
              icon={Plus}
              onClick={() =>
                change({ forbidden: [...forbidden, { pattern: '', regex: false, ignoreCase: true, reason: '' }] })
              }
            >
              {t('ui.add')}
            </Button>
          }
        >
          <ul className="divide-y">
            {forbidden.map((each, at) => (
              <PatternRow
                // biome-ignore lint/suspicious/noArrayIndexKey: a row is its position
                key={at}
                value={each}
                onChange={(next) => change({ forbidden: forbidden.toSpliced(at, 1, ...(next ? [next] : [])) })}
              />
            ))}
            {forbidden.length === 0 && <li className="px-4 py-3 text-muted">{t('auditConfig.noPatterns')}</li>}
          </ul>
        </Card>
        {LEVELS.map((level) => (
          <Card key={level} title={<LevelBadge level={level} />}>
            <div className="grid gap-x-6 gap-y-3 lg:grid-cols-2">
              {rules
                .filter((rule) => rule.level === level)
                .map(({ name: rule }) => (
                  <Checkbox
                    key={rule}
                    label={t(`rules.${rule}.title`)}
                    hint={t(`rules.${rule}.effect`)}
                    checked={!rulesOff.includes(rule)}
                    onChange={({ target }) =>
                      change({
                        rulesOff: target.checked ? rulesOff.filter((each) => each !== rule) : [...rulesOff, rule],
                      })
                    }
                  />
                ))}
            </div>
          </Card>
        ))}
        <div className="sticky bottom-0 flex items-center gap-2 border-t bg-canvas py-3">
          <span className="mr-auto truncate font-mono text-muted text-xs">{short(path)}</span>
          {edited && (
            <>
              <Badge tone="warn">{t('ui.unsaved.label')}</Badge>
              <Button onClick={() => setEdited(undefined)}>{t('ui.typed.discard')}</Button>
            </>
          )}
          <Button type="submit" variant="primary" disabled={!edited} busy={save.busy}>
            {t('ui.save')}
          </Button>
        </div>
      </fieldset>
    </form>
  );
}

export function AuditSection() {
  return <Loaded query={useApi('audit/config', {})}>{(loaded) => <ConfigForm {...loaded} />}</Loaded>;
}
