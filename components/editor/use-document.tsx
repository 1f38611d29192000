import { useState } from 'react';
import type { Output } from '@/components/client';
import { ApiError, get, post } from '@/components/client';
import type { Applied } from '@/components/shared/plans/plan-dialog';
import { useAnnounce } from '@/components/shared/plans/plan-dialog';
import { openDialog, useAction } from '@/components/ui';
import type { Conflict } from '@/lib/edits/actions/save';
import type { PlanRequest } from '@/lib/edits/planners';
import { ConflictDialog } from './conflict-dialog';
import { useDraft } from './use-draft';

type Source = Output<'source'>;

/** A version of the file on disk. A draft that outlived its base knows only the hash. */
interface Base {
  hash: string;
  text?: string;
}

/** The text being edited, the version that it started from, and saving it. */
export function useDocument(source: Source, draft: Output<'draft'>['draft'], onSaved: (text: string) => void) {
  const { project, path } = source;
  const announce = useAnnounce();
  const resumes = draft !== undefined && draft.text !== source.text;
  const [base, setBase] = useState<Base>(resumes && draft.base !== source.hash ? { hash: draft.base } : source);
  const [text, setText] = useState(resumes ? draft.text : source.text);
  const [seen, setSeen] = useState(source.hash);
  const isDirty = text !== base.text;
  // A change from outside is taken over as long as there is nothing to lose.
  if (seen !== source.hash) {
    setSeen(source.hash);
    if (!isDirty) setText(source.text);
    if (!isDirty || text === source.text) setBase(source);
  }

  const saved =
    (savedText: string) =>
    ({ written }: Applied): void => {
      setBase({ hash: written[0]?.hash ?? base.hash, text: savedText });
      onSaved(savedText);
    };
  const requestFor = (next: string, hash: string): PlanRequest => ({
    kind: 'save',
    project,
    path,
    base: hash,
    text: next,
  });
  const save = useAction(async (next: string, from: Base) => {
    if (next === from.text) return;
    try {
      const applied = await post('plan/apply', { request: requestFor(next, from.hash) });
      announce(applied);
      saved(next)(applied);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'plan.conflict')) throw error;
      merge(next, from, (error.details as Conflict | undefined) ?? (await get('source', { project, path })));
    }
  });
  function merge(mine: string, from: Base, theirs: Conflict): void {
    const onMerge = (merged: string): void => {
      setBase(theirs);
      setText(merged);
      void save.run(merged, theirs);
    };
    openDialog(<ConflictDialog mine={mine} theirs={theirs.text} base={from.text} onMerge={onMerge} />);
  }

  return {
    text,
    setText,
    isDirty,
    isKept: useDraft(path, isDirty ? text : undefined, base.hash),
    isBehind: isDirty && !save.busy && base.hash !== source.hash,
    busy: save.busy,
    save: () => !save.busy && save.run(text, base),
    merge: () => merge(text, base, source),
    discard() {
      setBase(source);
      setText(source.text);
    },
    request: requestFor(text, base.hash),
    onApplied: saved(text),
  };
}
