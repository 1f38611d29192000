import { useTranslations } from 'use-intl';
import { useQuery, useShortPath } from '@/components/client';
import { Button, Callout } from '@/components/ui';
import { useStart } from './start-controls';

/** Says that a page without the start's controls still follows the start that was chosen on Layers. */
export function StartNotice({ project }: { project: string }) {
  const [t, short, { set }, { cwd, addDir, touch }] = [
    useTranslations(),
    useShortPath(project),
    useQuery(),
    useStart(),
  ];
  const parts = [
    cwd && `${t('layers.startFolder')}: ${short(cwd)}`,
    addDir.length > 0 && `${t('layers.addedFolders')}: ${addDir.map((folder) => short(folder)).join(', ')}`,
    touch && `${t('layers.touch')}: ${touch}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  const clear = (): void => set({ cwd: undefined, addDir: undefined, touch: undefined }, { push: true });
  return (
    <Callout
      tone="neutral"
      action={
        <Button small onClick={clear}>
          {t('layers.plainStart')}
        </Button>
      }
    >
      {parts.join(' · ')}
    </Callout>
  );
}
