import { MergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { Translate } from '@/lib/i18n/message';
import { baseExtensions } from './extensions';
import { regions } from './regions';

interface MergePanesProps {
  left: string;
  /** The text that the right side starts with. */
  right: string;
  labels: [string, string];
  onChange(right: string): void;
}

/** Two texts side by side. The right one can be edited, and arrows take passages over from the left. */
export function MergePanes({ left, right, labels, onChange }: MergePanesProps) {
  const t = useTranslations();
  const parent = useRef<HTMLDivElement>(null);
  const report = useEffectEvent((text: string) => {
    onChange(text);
    // The arrows change the text without an input event, which is how a dialog knows that it holds work.
    parent.current?.dispatchEvent(new Event('input', { bubbles: true }));
  });
  const [leftLabel, rightLabel] = labels;
  useEffect(() => {
    const view = new MergeView({
      parent: parent.current ?? undefined,
      a: {
        doc: left,
        extensions: [baseExtensions(leftLabel, t as Translate), regions(), EditorState.readOnly.of(true)],
      },
      b: {
        doc: right,
        extensions: [
          baseExtensions(rightLabel, t as Translate),
          regions(),
          EditorView.updateListener.of(({ docChanged, state }) => docChanged && report(state.doc.toString())),
        ],
      },
      revertControls: 'a-to-b',
      collapseUnchanged: { margin: 3, minSize: 8 },
    });
    return () => view.destroy();
  }, [left, right, leftLabel, rightLabel, t]);
  return (
    <div className="overflow-clip rounded-lg border">
      <div className="grid grid-cols-2 gap-7 border-b bg-canvas font-medium text-xs">
        {labels.map((label) => (
          <p key={label} className="truncate px-3 py-2">
            {label}
          </p>
        ))}
      </div>
      <div ref={parent} />
    </div>
  );
}
