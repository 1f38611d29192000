'use client';

import { GitCompareArrows } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useTranslations } from 'use-intl';
import { href, useApi, useQuery, useShortPath } from '@/components/client';
import type { DiffLayout } from '@/components/shared/diff/diff-view';
import { DIFF_LAYOUTS, DiffCount, DiffLayoutSwitch, DiffView } from '@/components/shared/diff/diff-view';
import { CutSummary } from '@/components/shared/file/cut-summary';
import { ForProject } from '@/components/shared/project/for-project';
import { ProjectSelect } from '@/components/shared/project/project-select';
import { PathInput, useStart } from '@/components/shared/project/start-controls';
import { StartNotice } from '@/components/shared/project/start-notice';
import {
  Button,
  Card,
  Empty,
  Field,
  Fold,
  LayerDot,
  Loaded,
  Page,
  PathText,
  Segmented,
  Select,
  StatusBadge,
  TextLink,
  useReveal,
} from '@/components/ui';
import type { ProjectDiff as Compared } from '@/lib/views/project-diff';
import { ProjectDifferences } from './project-differences';

const MODES = ['loaded', 'files', 'projects'] as const;

/** The files and folders of one mode would mean something else in the next. The projects and the start stay. */
const NO_SIDES = {
  path: undefined,
  otherPath: undefined,
  otherCwd: undefined,
};

const NO_START = { cwd: undefined, addDir: undefined, touch: undefined };

/** In a narrower window, two columns leave a few words to a line. */
const SPLIT_FROM_PX = 900;

function onResize(notify: () => void): () => void {
  window.addEventListener('resize', notify);
  return () => window.removeEventListener('resize', notify);
}

interface ViewProps {
  project: string;
  layout: DiffLayout;
  reveal: boolean;
}

function DiskAgainstLoaded({ project, layout, reveal }: ViewProps) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const path = get('path');
  return (
    <Loaded query={useApi('diff/loaded', { project, path, ...useStart(), reveal })}>
      {({ files }) => (
        <Card
          flush
          title={t('diff.diskTitle')}
          about={t('diff.diskAbout')}
          actions={
            path && (
              <>
                <span className="text-muted text-xs max-sm:hidden">{t('diff.onlyOne')}</span>
                <Button small onClick={() => set({ path: undefined }, { push: true })}>
                  {t('diff.showAll')}
                </Button>
              </>
            )
          }
        >
          <div className="divide-y">
            {files.map((file, at) => (
              <Fold
                key={file.path}
                startsOpen={at === 0}
                summary={
                  <>
                    <LayerDot layer={file.layer} />
                    <PathText path={file.path} project={project} className="mr-auto" />
                    <DiffCount diff={file.diff} />
                    <span className="flex shrink-0 justify-end sm:w-24">
                      <StatusBadge status={file.status} />
                    </span>
                  </>
                }
              >
                <p className="border-b px-4 py-2 text-muted text-xs">
                  {file.cut ? (
                    <>
                      <CutSummary cut={file.cut} project={project} />{' '}
                      {file.diff.removed > file.cut.lines &&
                        t('diff.alsoStripped', { count: file.diff.removed - file.cut.lines })}
                    </>
                  ) : (
                    file.reasonText
                  )}
                </p>
                <DiffView diff={file.diff} layout={layout} />
              </Fold>
            ))}
          </div>
          {files.length === 0 && <Empty icon={GitCompareArrows} title={t('context.empty')} />}
        </Card>
      )}
    </Loaded>
  );
}

interface SideProps {
  label: string;
  project: string;
  value?: string;
  isFile: boolean;
  onChange(project: string, value?: string): void;
}

function Side({ label, project, value, isFile, onChange }: SideProps) {
  const t = useTranslations();
  const short = useShortPath(project);
  const paths = useApi('paths', isFile ? { project, kind: 'memory' } : null).data?.paths ?? [];
  const nameOf = (path: string): string => short(path).replace(/^.*[\\/]projects[\\/][^\\/]+[\\/](?=memory)/, '');
  return (
    <fieldset className="grid min-w-0 gap-2 rounded-lg border bg-surface px-3 pt-1 pb-3 xl:grid-cols-2">
      <legend className="px-1 font-medium text-xs">{label}</legend>
      <Field label={t('ui.project')}>
        <ProjectSelect value={project} onChange={(next) => onChange(next)} />
      </Field>
      {isFile ? (
        <Field label={t('ui.file')}>
          <Select value={value ?? ''} onChange={(event) => onChange(project, event.target.value)}>
            <option value="">{t('diff.chooseFile')}</option>
            {[...new Set(paths)].map((path) => (
              <option key={path} value={path}>
                {nameOf(path)}
              </option>
            ))}
          </Select>
        </Field>
      ) : (
        <Field label={t('layers.startFolder')}>
          <PathInput
            project={project}
            kind="folder"
            value={value}
            placeholder={t('layers.projectFolder')}
            onChange={(next) => onChange(project, next)}
          />
        </Field>
      )}
    </fieldset>
  );
}

function TwoSides({ project, layout, reveal, isFile }: ViewProps & { isFile: boolean }) {
  const t = useTranslations();
  const { get, set } = useQuery();
  const [key, otherKey] = isFile ? ['path', 'otherPath'] : ['cwd', 'otherCwd'];
  const [otherProject, value, other] = [get('otherProject') ?? project, get(key), get(otherKey)];
  const isReady = isFile ? value && other : otherProject !== project || value !== other;
  const query = useApi('diff', isReady ? { project, otherProject, [key]: value, [otherKey]: other, reveal } : null);
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <Side
          label={t('diff.left')}
          project={project}
          value={value}
          isFile={isFile}
          onChange={(next, chosen) =>
            set({ ...(next !== project && NO_START), project: next, otherProject, [key]: chosen })
          }
        />
        <Side
          label={t('diff.right')}
          project={otherProject}
          value={other}
          isFile={isFile}
          onChange={(next, chosen) => set({ otherProject: next, [otherKey]: chosen })}
        />
      </div>
      {isReady ? (
        <Loaded query={query}>
          {(diff) =>
            'parts' in diff ? (
              <ProjectDifferences diff={diff as Compared} layout={layout} />
            ) : (
              <Card flush title={t('diff.differences')} actions={<DiffCount diff={diff} />}>
                <DiffView diff={diff} layout={layout} />
              </Card>
            )
          }
        </Loaded>
      ) : (
        <Card flush>
          <Empty icon={GitCompareArrows} title={t(isFile ? 'diff.pickFiles' : 'diff.pickProjects')} />
        </Card>
      )}
    </>
  );
}

function ProjectDiff({ project }: { project: string }) {
  const t = useTranslations();
  const { oneOf, set } = useQuery();
  const [reveal, revealButton] = useReveal();
  const isNarrow = useSyncExternalStore(
    onResize,
    () => window.innerWidth < SPLIT_FROM_PX,
    () => false,
  );
  const [mode, layout] = [
    oneOf('mode', MODES) ?? 'loaded',
    oneOf('layout', DIFF_LAYOUTS) ?? (isNarrow ? 'unified' : 'split'),
  ];
  const labels = { loaded: t('diff.modes.loaded'), files: t('diff.modes.files'), projects: t('diff.modes.projects') };
  return (
    <Page
      wide
      title={t('nav.diff')}
      actions={
        <>
          {revealButton}
          <DiffLayoutSwitch value={layout} onChange={(next) => set({ layout: next })} />
        </>
      }
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 text-xs">
        <Segmented
          label={t('nav.diff')}
          value={mode}
          options={MODES.map((value) => ({ value, label: labels[value] }))}
          onChange={(next) => set({ mode: next, ...NO_SIDES }, { push: true })}
        />
        <div className="flex flex-wrap gap-x-4 gap-y-2">
          <TextLink href={href('/changes', { project })}>{t('diff.withVersion')}</TextLink>
          <TextLink href={href('/changes', { project, tab: 'snapshots' })}>{t('diff.withSnapshot')}</TextLink>
          <TextLink href={href('/evidence', { project })}>{t('diff.withConversation')}</TextLink>
        </div>
      </div>
      {mode === 'loaded' ? (
        <>
          <StartNotice project={project} />
          <DiskAgainstLoaded {...{ project, layout, reveal }} />
        </>
      ) : (
        <TwoSides {...{ project, layout, reveal }} isFile={mode === 'files'} />
      )}
    </Page>
  );
}

export const DiffPage = () => <ForProject page={ProjectDiff} />;
