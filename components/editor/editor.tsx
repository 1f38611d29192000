import { clsx } from 'clsx';
import { Columns2, GitCompareArrows } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useDeferredValue, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import {
  baseName,
  href,
  modifierKey,
  post,
  useApi,
  useKeptStart,
  useLeaveWarning,
  useQuery,
  useShortcuts,
} from '@/components/client';
import { CodeEditor } from '@/components/shared/code/code-editor';
import { PurgeDialog } from '@/components/shared/history/purge-dialog';
import { MarkdownView } from '@/components/shared/markdown/markdown-view';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Button, ButtonLink, IndexMeter, LayerLabel, openDialog, Page, PathText, useAction } from '@/components/ui';
import { readFrontmatter } from '@/lib/document/frontmatter';
import { countNewlines } from '@/lib/document/lines';
import { findSecrets, MASK } from '@/lib/document/secrets';
import { cutIndexText } from '@/lib/loader/index-cut';
import type { StoredDraft } from './draft-keeper';
import { EditorNotices } from './editor-notices';
import { NoteForm } from './note-form';
import { useDocument } from './use-document';
import type { Source } from './use-source';

export function Editor({ source, draft }: { source: Source; draft: StoredDraft | undefined }) {
  const t = useTranslations();
  const [query, router] = [useQuery(), useRouter()];
  const { project, path, role, agent } = source;
  const inReview = query.get('review') !== undefined;
  const reviewed = { project: query.get('review') === 'all' ? undefined : project };
  const keepStart = useKeptStart();
  const back = inReview ? href('/review', reviewed) : keepStart(href('/file', { project, path }));
  const resume = useAction(async () => {
    await post('review/decide', { ...reviewed, path, decision: 'edited' });
    router.push(back);
  });
  const file = useApi('file', { project, path }).data;
  const edited = useDocument(source, draft, (saved) => {
    // The masked text has the same offsets, and also knows the secrets that have no label here.
    const masked = [...(file?.hash === source.hash ? (file.text ?? '') : '').matchAll(new RegExp(`${MASK}+`, 'g'))];
    const places = [
      ...findSecrets(source.text),
      ...masked.map(({ 0: dots, index }) => ({ start: index, end: index + dots.length })),
    ];
    if (
      places
        .map(({ start, end }) => source.text.slice(start, end))
        .some((value) => !value.includes(MASK) && !saved.includes(value))
    )
      openDialog(<PurgeDialog onlySecrets paths={[path]} />);
    if (inReview) void resume.run();
  });
  const { text, setText, isDirty } = edited;
  const settled = useDeferredValue(text);
  const meter = useMemo(
    () => (role === 'index' ? cutIndexText(settled, agent).meter : undefined),
    [role, agent, settled],
  );
  const findings = useMemo(() => file?.findings.filter((finding) => finding.path === path), [file, path]);
  const [bodyLine] = useState(() => countNewlines(text, 0, readFrontmatter(text)?.end ?? 0) + 1);
  const showsPreview = query.get('preview') !== undefined;
  const canSave = isDirty || edited.isGone;
  useLeaveWarning(isDirty ? t(edited.draft.status === 'kept' ? 'editor.leave' : 'editor.leaveNotKept') : undefined);
  useShortcuts({ '$mod+KeyS': edited.save });
  const review = (): void =>
    openDialog(
      <PlanDialog
        title={t('action.save', { name: baseName(path) })}
        confirmLabel={t('ui.save')}
        request={edited.request}
        onDone={edited.onApplied}
      />,
    );
  return (
    <Page
      wide
      fill
      title={t('action.save', { name: baseName(path) })}
      about={
        <span className="flex items-center gap-3">
          {source.layer && <LayerLabel layer={source.layer} className="text-xs" />}
          <PathText path={path} project={project} />
        </span>
      }
      actions={
        <>
          <ButtonLink variant="quiet" href={back}>
            {t('ui.close')}
          </ButtonLink>
          <Button
            icon={Columns2}
            aria-pressed={showsPreview}
            onClick={() => query.set({ preview: showsPreview ? undefined : 1 })}
          >
            {t('editor.preview')}
          </Button>
          <Button icon={GitCompareArrows} disabled={!canSave} onClick={edited.isBehind ? edited.merge : review}>
            {t('editor.review')}
          </Button>
          <Button
            variant="primary"
            disabled={!canSave}
            busy={edited.busy}
            title={`${modifierKey()} S`}
            onClick={edited.save}
          >
            {t('ui.save')}
          </Button>
        </>
      }
    >
      <EditorNotices source={source} edited={edited} />
      {role === 'topic' && <NoteForm text={text} onChange={setText} />}
      <div className="flex min-h-0 flex-1 flex-col overflow-clip rounded-lg border bg-surface has-[.cm-focused]:border-accent">
        <div className={clsx('grid min-h-0 flex-1 grid-rows-[100%] divide-x', showsPreview && 'grid-cols-2')}>
          <CodeEditor
            label={t('dialog.text')}
            value={text}
            revision={edited.revision}
            isIndex={role === 'index'}
            agent={agent}
            line={Number(query.get('line')) || bodyLine}
            findings={isDirty ? undefined : findings}
            onChange={setText}
          />
          {showsPreview && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
            <section aria-label={t('editor.preview')} tabIndex={0} className="overflow-y-auto px-6 py-4">
              <MarkdownView text={settled.slice(readFrontmatter(settled)?.end)} />
            </section>
          )}
        </div>
        <div className="flex min-h-11 items-center gap-3 border-t bg-canvas px-4 py-1.5 text-muted text-xs">
          <span role="status">
            {t(isDirty ? `editor.${edited.draft.status}` : canSave ? 'editor.unsaved' : 'editor.saved')}
          </span>
          {isDirty && (
            <Button small variant="quiet" onClick={edited.discard}>
              {t('editor.takeTheirs')}
            </Button>
          )}
          {meter && <IndexMeter both meter={meter} className="ml-auto" />}
        </div>
      </div>
    </Page>
  );
}
