import { Merge as MergeIcon } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { MergePanes } from '@/components/shared/code/merge-panes';
import { Button, Callout, closeDialog, Dialog } from '@/components/ui';
import { type Merge, mergeTexts } from '@/lib/document/diff/merge-texts';
import { withoutRepeatedKeys } from '@/lib/document/edit/repeated-keys';

const MAX_NAMED_LINES = 10;

interface ConflictDialogProps {
  mine: string;
  theirs: string;
  /** The text that both started from, if it is known. */
  base?: string;
  onMerge(text: string): void;
  /** `text` is the right side as it stood, which can be brought back. */
  onDrop(text: string): void;
}

export function ConflictDialog({ mine, theirs, base, onMerge, onDrop }: ConflictDialogProps) {
  const t = useTranslations();
  const [combined, setCombined] = useState<Merge & { repeats: number[] }>();
  const [text, setText] = useState(mine);
  const finish = (onFinish: (text: string) => void) => (): void => {
    closeDialog();
    onFinish(text);
  };
  const combine = (start: string): void => {
    const merge = mergeTexts(start, text, theirs);
    const { text: valid, lines: repeats } = withoutRepeatedKeys(merge.text);
    setCombined({ ...merge, text: valid, repeats });
    setText(valid);
  };
  const lines = combined?.conflicts.map(({ line }) => line) ?? [];
  return (
    <Dialog
      size="large"
      title={t('editor.conflict')}
      about={t('editor.conflictAbout')}
      onClose={closeDialog}
      // Ctrl+S pressed twice in the editor must not save over a change that nobody has looked at.
      onSaveKey={combined || text !== mine ? finish(onMerge) : undefined}
      footer={
        <>
          <Button className="mr-auto" onClick={finish(onDrop)}>
            {t('editor.takeTheirs')}
          </Button>
          {base !== undefined && !combined && (
            <Button icon={MergeIcon} onClick={() => combine(base)}>
              {t('editor.combine')}
            </Button>
          )}
          <Button variant="primary" onClick={finish(onMerge)}>
            {t('editor.saveMerged')}
          </Button>
        </>
      }
    >
      {combined && (
        <Callout tone={lines.length + combined.repeats.length > 0 ? 'warn' : 'ok'}>
          {t('editor.combined', { count: lines.length, lines: lines.slice(0, MAX_NAMED_LINES).join(', ') })}
          {combined.repeats.length > 0 && ` ${t('editor.repeatedKeys', { lines: combined.repeats.join(', ') })}`}
        </Callout>
      )}
      <MergePanes
        left={theirs}
        right={combined?.text ?? mine}
        labels={[t('editor.theirs'), t('editor.mine')]}
        onChange={setText}
      />
    </Dialog>
  );
}
