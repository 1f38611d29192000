import { Pencil, Strikethrough } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import { type FileDetails, get, post, useFacts } from '@/components/client';
import type { LineTools } from '@/components/shared/file/source-view';
import { useAnnounce } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Textarea, useAction } from '@/components/ui';

/** Blank lines, fences and the edges of a frontmatter say nothing that could be wrong. */
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;

interface Draft {
  line: number;
  text: string;
  /** The hash of the text in which `line` counts. */
  base: string;
}

/** Lets a file's lines be struck out or mended in place. Each change is a save, with its Undo. */
export function useLineEdits(file: FileDetails | undefined, onEdited: () => Promise<unknown>): LineTools | undefined {
  const t = useTranslations();
  const [announce, { readOnly }] = [useAnnounce(), useFacts()];
  const [draft, setDraft] = useState<Draft>();
  const target = { project: file?.project, path: file?.path ?? '' };
  // The page shows secrets as dots, so an edit starts from the source.
  const linesAt = async (base: string): Promise<string[]> => {
    const { text, hash } = await get('source', target);
    if (hash === base) return text.split('\n');
    throw new Error(t('review.changedUnseen'));
  };
  const open = useAction(async (line: number, base: string) =>
    setDraft({ line, base, text: (await linesAt(base))[line - 1] ?? '' }),
  );
  const save = useAction(async ({ line, base, text }: Draft) => {
    const lines = await linesAt(base);
    if (text !== lines[line - 1]) {
      const changed = lines.toSpliced(line - 1, 1, ...(text.trim() ? [text] : [])).join('\n');
      announce(await post('plan/apply', { request: { kind: 'save', ...target, base, text: changed }, warn: true }));
      await onEdited();
    }
    setDraft(undefined);
  });
  const base = file?.hash;
  if (!base || file.lock || readOnly) return undefined;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || !draft) return;
    if (event.key === 'Escape') setDraft(undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (!save.busy) void save.run(draft);
  };
  const button = (icon: typeof Pencil, label: string, run: () => unknown) => (
    <WriteButton
      small
      variant="quiet"
      className="h-5!"
      icon={icon}
      aria-label={label}
      title={label}
      disabled={save.busy}
      onClick={run}
    />
  );
  return {
    beside: (line, text) =>
      !draft &&
      SAYS_SOMETHING.test(text) && (
        <>
          {button(Pencil, t('review.mendLine', { line }), () => open.run(line, base))}
          {button(Strikethrough, t('review.strikeLine', { line }), () => save.run({ line, base, text: '' }))}
        </>
      ),
    inPlaceOf: (line) =>
      draft?.line === line && (
        <span className="flex flex-col gap-2 py-1">
          <Textarea
            autoFocus
            rows={2}
            className="field-sizing-content font-mono text-xs"
            aria-label={t('review.mendLine', { line })}
            value={draft.text}
            onChange={(event) => setDraft({ ...draft, text: event.target.value })}
            onKeyDown={onKeyDown}
            onFocus={({ target: field }) => field.setSelectionRange(field.value.length, field.value.length)}
          />
          <span className="flex justify-end gap-2 font-sans">
            <Button small onClick={() => setDraft(undefined)}>
              {t('ui.cancel')}
            </Button>
            <Button small variant="primary" busy={save.busy} onClick={() => save.run(draft)}>
              {t('review.saveLine')}
            </Button>
          </span>
        </span>
      ),
  };
}
