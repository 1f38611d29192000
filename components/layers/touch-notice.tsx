import { useTranslations } from 'use-intl';
import { type LayersView, useQuery, useShortPath } from '@/components/client';
import { Button, Callout } from '@/components/ui';

/** What reading the named file adds, or why it adds nothing. */
export function TouchNotice({ view: { touch, project } }: { view: LayersView }) {
  const t = useTranslations();
  const [{ set }, short] = [useQuery(), useShortPath(project.path)];
  if (!touch) return null;
  const { path, state, files, tokens, instead } = touch;
  const file = short(path);
  return (
    <Callout
      tone={state === 'file' ? 'info' : 'warn'}
      action={
        <>
          {state === 'outside' && (
            <Button small onClick={() => set({ touch: undefined })}>
              {t('layers.touched.clear')}
            </Button>
          )}
          {instead && (
            <Button small onClick={() => set({ touch: instead })}>
              {t('layers.touched.instead')}
            </Button>
          )}
        </>
      }
    >
      {state !== 'file' && `${t(`layers.touched.${state}`, { file })} `}
      {(state === 'file' || state === 'missing') && t('layers.touched.adds', { file, files, tokens })}
    </Callout>
  );
}
