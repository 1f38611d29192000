import { useTranslations } from 'use-intl';
import { href, post } from '@/components/client';
import { Button, ButtonLink, Callout, closeDialog, Dialog, openDialog, useAction } from '@/components/ui';
import type { StoredDraft } from './draft-keeper';
import type { EditedDocument } from './use-document';
import type { Source } from './use-source';

export function DraftText({ draft }: { draft: StoredDraft }) {
  return <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-5">{draft.text}</pre>;
}

function OtherDraftDialog({ draft }: { draft: StoredDraft }) {
  const t = useTranslations();
  const remove = useAction(async () => {
    await post('draft/keep', { path: draft.path, id: draft.id, draft: null });
    closeDialog();
  });
  return (
    <Dialog
      size="medium"
      title={t('editor.draft')}
      about={t('editor.otherDraftAbout')}
      onClose={closeDialog}
      footer={
        <Button variant="danger" busy={remove.busy} onClick={() => remove.run()}>
          {t('editor.removeDraft')}
        </Button>
      }
    >
      <DraftText draft={draft} />
    </Dialog>
  );
}

/** What has happened to the file, or to its drafts, outside this editor. */
export function EditorNotices({ source, edited }: { source: Source; edited: EditedDocument }) {
  const t = useTranslations();
  const { others, status } = edited.draft;
  const leftOver = others.find(({ inUse }) => !inUse);
  return (
    <>
      {edited.isDirty && status === 'notKept' && <Callout tone="danger">{t('editor.notKeptAbout')}</Callout>}
      {source.locked && <Callout tone="warn">{source.locked}</Callout>}
      {edited.isGone && (
        <Callout
          tone="warn"
          action={
            <ButtonLink small href={href('/changes', { project: source.project, path: source.path })}>
              {t('nav.history')}
            </ButtonLink>
          }
        >
          {t('editor.gone')}
        </Callout>
      )}
      {edited.isBehind && (
        <Callout
          tone="warn"
          action={
            <Button small onClick={edited.merge}>
              {t('offer.merge-notes')}
            </Button>
          }
        >
          {t('editor.conflict')}
        </Callout>
      )}
      {others.some(({ inUse }) => inUse) && <Callout>{t('editor.otherTab')}</Callout>}
      {leftOver && (
        <Callout
          action={
            <Button small onClick={() => openDialog(<OtherDraftDialog draft={leftOver} />)}>
              {t('editor.showDraft')}
            </Button>
          }
        >
          {t('editor.otherDraft')}
        </Callout>
      )}
    </>
  );
}
