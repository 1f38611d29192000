import { useTranslations } from 'use-intl';
import { href, type Output, post, useFacts, useShortPath } from '@/components/client';
import { Badge, Card, Checkbox, Select, TextLink, useAction } from '@/components/ui';

type Sync = Output<'sync'>;

function ProjectRow({ path, name, label, clones, leftOut }: Sync['projects'][number]) {
  const t = useTranslations();
  const [{ readOnly }, short] = [useFacts(), useShortPath()];
  const choose = useAction((project: string, syncs: boolean) => post('sync/project', { project, syncs }));
  return (
    <li className="flex min-h-10 flex-wrap items-center gap-x-4 gap-y-1 px-4 py-1.5">
      <Checkbox
        label={name}
        checked={leftOut !== 'excluded'}
        disabled={readOnly}
        onChange={({ target }) => choose.run(path, target.checked)}
      />
      <span className="min-w-0 flex-1 truncate font-mono text-muted text-xs">{label}</span>
      {leftOut && leftOut !== 'excluded' && <Badge tone="warn">{t(`sync.left.${leftOut}`)}</Badge>}
      {clones.length > 1 && leftOut !== 'excluded' && (
        <div className="w-64">
          <Select
            aria-label={t('sync.whichClone')}
            disabled={readOnly}
            value={leftOut === 'clones' ? '' : path}
            onChange={({ target }) => choose.run(target.value, true)}
          >
            <option value="" disabled>
              {t('sync.chooseClone')}
            </option>
            {clones.map((clone) => (
              <option key={clone.path} value={clone.path}>
                {short(clone.path)}
              </option>
            ))}
          </Select>
        </div>
      )}
    </li>
  );
}

/** It cannot sync yet, but will once it has a commit or an origin, unless it is taken out now. */
function UnknownRow({ path, name, isExcluded }: Sync['withoutIdentity'][number]) {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const choose = useAction((syncs: boolean) => post('sync/project', { project: path, syncs }));
  return (
    <li className="flex min-h-10 flex-wrap items-center gap-x-4 gap-y-1 px-4 py-1.5">
      <Checkbox
        label={name}
        checked={!isExcluded}
        disabled={readOnly}
        onChange={({ target }) => choose.run(target.checked)}
      />
      {!isExcluded && (
        <span className="text-xs">
          <TextLink href={href('/settings', { project: path, section: 'memory' })}>
            {t('sync.withoutIdentity')}
          </TextLink>
        </span>
      )}
    </li>
  );
}

/** Which projects sync, and whether the user's own instructions do. */
export function SyncProjects({ user, projects, withoutIdentity }: Sync) {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const choose = useAction((wanted: boolean) => post('sync/choices', { user: wanted }));
  return (
    <Card flush title={t('sync.what')} about={t('sync.whatAbout')}>
      <ul className="divide-y">
        <li className="flex min-h-10 items-center px-4 py-1.5">
          <Checkbox
            label={t('sync.user')}
            checked={user}
            disabled={readOnly}
            onChange={({ target }) => choose.run(target.checked)}
          />
        </li>
        {projects.map((project) => (
          <ProjectRow key={project.label} {...project} />
        ))}
        {projects.length === 0 && <li className="px-4 py-2.5 text-muted">{t('sync.noProjects')}</li>}
        {withoutIdentity.map((project) => (
          <UnknownRow key={project.path} {...project} />
        ))}
      </ul>
    </Card>
  );
}
