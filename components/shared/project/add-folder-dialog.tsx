import { useRouter } from 'next/navigation';
import type { FormEvent } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { href, post } from '@/components/client';
import { Button, Callout, closeDialog, Dialog, Field, Input } from '@/components/ui';
export function AddFolderDialog() {
  const t = useTranslations();
  const router = useRouter();
  const [path, setPath] = useState('');
  const [error, setError] = useState<string>();
  const add = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    try {
      router.push(href('/layers', await post('projects/add', { path })));
      closeDialog();
    } catch (failure) {
      setError((failure as Error).message);
    }
  };
  return (
    <Dialog title={t('shell.addFolder')} about={t('shell.addFolderAbout')} onClose={closeDialog}>
      <form onSubmit={add} className="flex items-end gap-2">
        <Field label={t('shell.folderPath')} className="flex-1">
          <Input
            required
            placeholder="~/work/my-project"
            value={path}
            onChange={(event) => setPath(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="primary">
          {t('ui.add')}
        </Button>
      </form>
      {error && <Callout tone="danger">{error}</Callout>}
    </Dialog>
  );
}
