import { clsx } from 'clsx';
import { CheckCheck, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, href, useApi, useFileName, useProjectName, useQuery } from '@/components/client';
import { CHANGE_TONES } from '@/components/shared/diff/changed-files';
import { DiffCount } from '@/components/shared/diff/diff-view';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Badge, Callout, Card, TextLink, Time } from '@/components/ui';
import { type ChangeRow, OpenChange } from './open-change';
import { useVerdicts } from './use-verdicts';

const MAX_ROWS = 1000;

function Summary({ change, withProject }: { change: ChangeRow; withProject: boolean }) {
  const t = useTranslations();
  const [nameOf, projectName] = [useFileName(), useProjectName()];
  const { path, kind, by, at, machine = '', project, cleanUp, files } = change;
  const isOfMany = cleanUp && files.length > 1;
  const hasIndexLine = !cleanUp && files.some((file) => file.path !== path && baseName(file.path) === 'MEMORY.md');
  return (
    <>
      <span className="flex min-w-0 flex-1 basis-64 items-center gap-2">
        <Badge tone={cleanUp ? 'warn' : CHANGE_TONES[kind]}>
          {t(cleanUp ? 'inbox.cleanUpBadge' : `change.${kind}`)}
        </Badge>
        <span title={path} className={clsx('truncate', isOfMany ? 'font-medium' : 'font-mono text-xs leading-5')}>
          {isOfMany ? t('inbox.cleanUp', { count: files.length }) : nameOf(path, project)}
        </span>
        {hasIndexLine && <span className="shrink-0 text-muted text-xs max-lg:hidden">{t('inbox.withIndex')}</span>}
      </span>
      <span className="flex min-w-0 items-center gap-3 text-muted text-xs">
        <span className="truncate">
          {withProject && `${project ? projectName(project) : t('inbox.shared')} · `}
          {t(`inbox.by.${by}`, { machine })} · <Time at={at} />
        </span>
        <DiffCount diff={change} />
      </span>
    </>
  );
}

/** Which row is open. Once that is decided, the one that takes its place opens, and a new arrival moves nothing. */
function useOpenRow(changes: readonly ChangeRow[], startsOpen: boolean) {
  const { get, set } = useQuery();
  const [open, setOpen] = useState(() => (startsOpen || get('item') ? { id: get('item'), at: 0 } : undefined));
  const found = changes.findIndex(({ id }) => id === open?.id);
  const at = open && (found < 0 ? Math.min(open.at, changes.length - 1) : found);
  const id = at === undefined ? undefined : changes[at]?.id;
  if (at !== undefined && id !== undefined && (id !== open?.id || at !== open.at)) setOpen({ id, at });
  const choose = (wanted?: string): void => {
    setOpen(wanted === undefined ? undefined : { id: wanted, at: 0 });
    set({ item: wanted });
  };
  return [id, choose] as const;
}

interface InboxProps {
  project?: string;
  /** For Home: a few rows, none open at first, and nothing at all while no change waits. */
  brief?: boolean;
}

/** The changes to memory that Memoscope did not make, and that nobody has decided on. */
export function Inbox({ project, brief = false }: InboxProps) {
  const t = useTranslations();
  const [limit, setLimit] = useState(brief ? 4 : 20);
  const { data, error } = useApi('inbox', { project, limit }, { keepPreviousData: true });
  const [open, choose] = useOpenRow(data?.changes ?? [], !brief);
  const { keep, busy } = useVerdicts();
  if (error && 'status' in error) return <Callout tone="danger">{error.message}</Callout>;
  if (!data || (brief && data.page.total === 0)) return null;
  const { changes, page, ids, elsewhere } = data;
  return (
    <Card
      flush
      title={t('inbox.title')}
      about={
        <>
          {page.total > 0 ? t('inbox.count', { count: page.total }) : `${t('inbox.empty')} ${t('inbox.emptyAbout')}`}
          {elsewhere > 0 && (
            <TextLink href={href('/changes')} className="ml-3">
              {t('inbox.elsewhere', { count: elsewhere })}
            </TextLink>
          )}
        </>
      }
      actions={
        page.total > 1 && (
          <WriteButton small icon={CheckCheck} busy={busy} onClick={() => keep(ids)}>
            {t('inbox.keepAll')}
          </WriteButton>
        )
      }
    >
      {page.total > 0 && (
        <ul data-inbox className="divide-y">
          {changes.map((change) => (
            <li key={change.id}>
              <button
                type="button"
                data-row
                aria-expanded={change.id === open}
                onClick={() => choose(change.id === open ? undefined : change.id)}
                className="flex min-h-10 w-full items-center gap-2 py-1.5 pr-4 pl-3 text-left -outline-offset-2 hover:bg-canvas"
              >
                <ChevronRight className={clsx('size-3.5 text-muted', change.id === open && 'rotate-90')} />
                <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-0.5">
                  <Summary change={change} withProject={!project} />
                </span>
              </button>
              {change.id === open && <OpenChange change={change} />}
            </li>
          ))}
          {changes.length < Math.min(page.total, MAX_ROWS) && (
            <li>
              <button
                type="button"
                onClick={() => setLimit(MAX_ROWS)}
                className="w-full bg-canvas py-1.5 text-muted text-xs -outline-offset-2 hover:text-ink"
              >
                {t('inbox.more', { count: page.total })}
              </button>
            </li>
          )}
        </ul>
      )}
    </Card>
  );
}
