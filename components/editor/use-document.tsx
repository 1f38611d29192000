import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { ApiError, get, post } from '@/components/client';
import type { Applied } from '@/components/shared/plans/plan-dialog';
import { useAnnounce } from '@/components/shared/plans/plan-dialog';
import { openDialog, toast, useAction } from '@/components/ui';
import type { Conflict } from '@/lib/edits/actions/save';
import type { PlanRequest } from '@/lib/edits/planners';
import { ConflictDialog } from './conflict-dialog';
import type { StoredDraft } from './draft-keeper';
import { useDraft } from './use-draft';
import type { Source } from './use-source';

/** A version of the file on disk. The text of one that an old draft started from may be lost. */
interface Base {
  hash: string | null;
  text?: string;
}

interface Edit {
  text: string;
  base: Base;
  /** Counts the times that the text took in a change from the disk. */
  revision: number;
}

function firstEdit(source: Source, draft: StoredDraft | undefined): Edit {
  if (!draft || (draft.text === source.text && source.hash)) return { text: source.text, base: source, revision: 0 };
  const base = draft.base === source.hash ? source : { hash: draft.base, text: draft.baseText };
  return { text: draft.text, base, revision: 0 };
}

/** A change on disk is taken over as long as there is nothing to lose. */
function followDisk(edit: Edit, source: Source): Edit {
  const { text, base, revision } = edit;
  if (source.hash === null || (text !== base.text && text !== source.text)) return edit;
  const isOutside = source.hash !== base.hash && text !== source.text;
  return { text: source.text, base: source, revision: revision + Number(isOutside) };
}

/** The text being edited, the version that it started from, and saving it. */
export function useDocument(source: Source, resumed: StoredDraft | undefined, onSaved: (text: string) => void) {
  const t = useTranslations();
  const { project, path, since } = source;
  const announce = useAnnounce();
  const [edit, setEdit] = useState(() => firstEdit(source, resumed));
  const [seen, setSeen] = useState(source.hash);
  if (seen !== source.hash) {
    setSeen(source.hash);
    setEdit(followDisk(edit, source));
  }
  const { text, base } = edit;
  const isGone = source.hash === null;
  const isDirty = text !== base.text;
  const draft = useMemo(
    () => (isDirty ? { text, base: base.hash, baseText: base.text, since } : null),
    [isDirty, text, base, since],
  );
  const restart = (next: string, from: Base): void =>
    setEdit(({ revision }) => ({ text: next, base: from, revision: revision + 1 }));

  const saved =
    (savedText: string) =>
    ({ written }: Applied): void => {
      setEdit((old) => ({ ...old, base: { hash: written[0]?.hash ?? old.base.hash, text: savedText } }));
      onSaved(savedText);
    };
  const requestFor = (next: string, from: Base): PlanRequest => ({
    kind: 'save',
    project,
    path,
    base: isGone ? null : from.hash,
    text: next,
  });
  const save = useAction(async (next: string, from: Base) => {
    if (next === from.text && !isGone) return;
    try {
      const applied = await post('plan/apply', { request: requestFor(next, from), warn: true });
      announce(applied);
      saved(next)(applied);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'plan.conflict')) throw error;
      merge(next, from, (error.details as Conflict | undefined) ?? (await get('source', { project, path })));
    }
  });
  function merge(mine: string, from: Base, theirs: Base & { text: string }): void {
    const onMerge = (merged: string): void => {
      restart(merged, theirs);
      void save.run(merged, theirs);
    };
    const onDrop = (dropped: string): void => drop(dropped, from, theirs);
    openDialog(<ConflictDialog {...{ mine, onMerge, onDrop }} theirs={theirs.text} base={from.text} />);
  }
  function drop(mine: string, from: Base, theirs: Base & { text: string }): void {
    restart(theirs.text, theirs);
    toast(t('editor.dropped'), { action: { label: t('dialog.undo'), run: () => restart(mine, from) } });
  }

  return {
    text,
    setText: (next: string) => setEdit((old) => ({ ...old, text: next })),
    revision: edit.revision,
    isDirty,
    isGone,
    draft: useDraft(path, draft, resumed?.id),
    isBehind: isDirty && !isGone && !save.busy && base.hash !== source.hash,
    busy: save.busy,
    save: () => !save.busy && save.run(text, base),
    merge: () => merge(text, base, source),
    discard: () => drop(text, base, source),
    request: requestFor(text, base),
    onApplied: saved(text),
  };
}

export type EditedDocument = ReturnType<typeof useDocument>;
