import { useTranslations } from 'use-intl';
import { modifierKey } from '@/components/client';
import { closeDialog, Dialog, Kbd } from '@/components/ui';

export function ShortcutSheet() {
  const t = useTranslations();
  const mod = modifierKey();
  const rows = [
    ['palette', `${mod} K`],
    ['rows', 'J', 'K'],
    ['open', 'Enter'],
    ['tabs', '[', ']'],
    ['filter', '/'],
    ['edit', 'E'],
    ['save', `${mod} S`],
    ['find', `${mod} F`],
    ['inbox', 'Y', 'R', 'E'],
    ['review', 'T', 'C', 'E', 'P', 'A', 'S', 'B'],
    ['tidy', 'Y', 'S', 'T', 'E'],
    ['sheet', '?'],
  ] as const;
  return (
    <Dialog title={t('shell.shortcuts')} onClose={closeDialog}>
      <dl className="divide-y">
        {rows.map(([name, ...keys]) => (
          <div key={name} className="flex items-center justify-between gap-6 py-2">
            <dt>{t(`shell.keys.${name}`)}</dt>
            <dd className="flex shrink-0 gap-1">
              {keys.map((key) => (
                <Kbd key={key}>{key}</Kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
