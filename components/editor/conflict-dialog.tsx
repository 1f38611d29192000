import { applyPatch, structuredPatch } from 'diff';
import { Merge } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { MergePanes } from '@/components/shared/code/merge-panes';
import { Button, closeDialog, Dialog } from '@/components/ui';

interface ConflictDialogProps {
  mine: string;
  theirs: string;
  /** The text that both started from, if it is known. */
  base?: string;
  onMerge(text: string): void;
}

/** Both sets of changes in one text, unless they touch the same lines. */
function combined(base: string, mine: string, theirs: string): string | undefined {
  const patch = structuredPatch('', '', base, mine, '', '', { context: 1, timeout: 500 });
  return (patch && applyPatch(theirs, patch)) || undefined;
}

export function ConflictDialog({ mine, theirs, base, onMerge }: ConflictDialogProps) {
  const t = useTranslations();
  const both = useMemo(() => (base === undefined ? undefined : combined(base, mine, theirs)), [base, mine, theirs]);
  const [start, setStart] = useState(mine);
  const [text, setText] = useState(mine);
  const finish = (result: string) => () => {
    closeDialog();
    onMerge(result);
  };
  return (
    <Dialog
      size="large"
      title={t('editor.conflict')}
      about={t('editor.conflictAbout')}
      onClose={closeDialog}
      footer={
        <>
          <Button className="mr-auto" onClick={finish(theirs)}>
            {t('editor.takeTheirs')}
          </Button>
          {both !== undefined && start !== both && (
            <Button
              icon={Merge}
              onClick={() => {
                setStart(both);
                setText(both);
              }}
            >
              {t('editor.combine')}
            </Button>
          )}
          <Button variant="primary" onClick={finish(text)}>
            {t('editor.saveMerged')}
          </Button>
        </>
      }
    >
      <MergePanes left={theirs} right={start} labels={[t('editor.theirs'), t('editor.mine')]} onChange={setText} />
    </Dialog>
  );
}
