import { X } from 'lucide-react';
import type { FormEvent } from 'react';
import { useId, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi, useDebounced, useFacts, useQuery, useShortPath } from '@/components/client';
import { Field, IconButton, Input, PathText } from '@/components/ui';

const inProject = (project: string, path: string): string =>
  /^(?:[\\/]|[A-Za-z]:)/.test(path) ? path : `${project}/${path}`;

/** Writes out a leading `~`. With `project`, a relative path is counted from there. */
function useFullPath(project?: string): (typed: string) => string {
  const { home } = useFacts();
  return (typed) => {
    const path = typed.trim().replace(/^~(?=$|[\\/])/, () => home);
    return path && project ? inProject(project, path) : path;
  };
}

/** How Claude Code is started, as the address says it. */
export function useStart() {
  const query = useQuery();
  return { cwd: query.get('cwd'), addDir: query.all('addDir'), touch: query.get('touch') };
}

interface PathInputProps {
  project: string;
  /** A source file's path is kept as typed, and counts from `cwd`. A folder's counts from the project. */
  kind: 'source' | 'folder';
  cwd?: string;
  value?: string;
  placeholder: string;
  onChange(path: string): void;
}

/** A path with suggestions from the project. It takes effect on Enter, on leaving the field, or once it is a known path. */
export function PathInput({ project, kind, cwd, value = '', placeholder, onChange }: PathInputProps) {
  const [list, short, full] = [
    useId(),
    useShortPath(cwd ?? project),
    useFullPath(kind === 'folder' ? project : undefined),
  ];
  const [typed, setTyped] = useState<string>();
  const q = useDebounced(typed);
  const paths =
    useApi('paths', q === undefined ? null : { project, kind, cwd, q }, { keepPreviousData: true }).data?.paths ?? [];
  const commit = (): void => {
    if (typed !== undefined) onChange(full(typed));
    setTyped(undefined);
  };
  return (
    <>
      <Input
        list={list}
        placeholder={placeholder}
        value={typed ?? short(value)}
        onFocus={() => setTyped(short(value))}
        onChange={({ target }) => {
          setTyped(target.value);
          if (!target.value || paths.includes(target.value)) onChange(full(target.value));
        }}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && commit()}
      />
      <datalist id={list}>
        {paths.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </>
  );
}

interface StartControlsProps {
  project: string;
  withFile: boolean;
  /** The full path of the named file, if it exists. It then stays the same file when the start folder changes. */
  foundFile?: string;
}

export function StartControls({ project, withFile, foundFile }: StartControlsProps) {
  const t = useTranslations();
  const [{ set }, { cwd, addDir, touch }, short, full] = [
    useQuery(),
    useStart(),
    useShortPath(project),
    useFullPath(project),
  ];
  const add = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const folder = full(String(new FormData(event.currentTarget).get('folder')));
    if (folder) set({ addDir: [...new Set([...addDir, folder])] });
    event.currentTarget.reset();
  };
  return (
    <div className="grid gap-x-3 gap-y-2 sm:grid-cols-3">
      <Field label={t('layers.startFolder')}>
        <PathInput
          project={project}
          kind="folder"
          value={cwd}
          placeholder={t('layers.projectFolder')}
          onChange={(path) => path !== (cwd ?? '') && set({ cwd: path, touch: foundFile ?? touch })}
        />
      </Field>
      {withFile && (
        <Field label={t('layers.touch')}>
          <PathInput
            project={project}
            kind="source"
            value={touch}
            cwd={cwd}
            placeholder={t('layers.touchHint')}
            onChange={(path) => set({ touch: path })}
          />
        </Field>
      )}
      <form onSubmit={add}>
        <Field label={t('layers.addedFolders')}>
          <Input name="folder" placeholder={t('layers.addHint')} />
        </Field>
        {addDir.map((folder) => (
          <p key={folder} className="flex items-center justify-between">
            <PathText path={folder} project={project} />
            <IconButton
              small
              icon={X}
              label={t('ui.removeNamed', { name: short(folder) })}
              onClick={() => set({ addDir: addDir.filter((each) => each !== folder) })}
            />
          </p>
        ))}
      </form>
    </div>
  );
}
