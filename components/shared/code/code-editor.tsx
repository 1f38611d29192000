import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { Translate } from '@/lib/i18n/message';
import type { FindingView } from '@/lib/views/open-finding';
import { baseExtensions, clearUndoHistory } from './extensions';
import { regions } from './regions';

interface CodeEditorProps {
  label: string;
  value: string;
  /** Change it with a `value` that holds someone else's change, so that undo cannot take that change out. */
  revision: number;
  isIndex: boolean;
  /** Whose index it is, if a subagent's. */
  agent?: string;
  /** The line to start on. */
  line?: number;
  /** For the margin. They follow their lines as people type, so give new ones only for the text that they are about. */
  findings?: readonly FindingView[];
  onChange(text: string): void;
}

/** The one replacement that turns a text into another, so that the cursor and the scroll position stay. */
function changeBetween(old: string, next: string) {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from += 1;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

export function CodeEditor({ label, value, revision, isIndex, agent, line = 1, findings, onChange }: CodeEditorProps) {
  const t = useTranslations();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  // Texts that the editor reported. One that comes back late as `value` must not undo what was typed since.
  const reported = useRef<string[]>([]);
  const report = useEffectEvent(onChange);
  const create = useEffectEvent(
    () =>
      new EditorView({
        doc: value,
        parent: parent.current ?? undefined,
        extensions: [
          lintGutter(),
          baseExtensions(label, t as Translate),
          regions(isIndex ? t('file.cut') : undefined, agent),
          EditorView.updateListener.of(({ docChanged, state, transactions }) => {
            if (!docChanged || transactions.some((each) => each.isUserEvent('outside'))) return;
            const text = state.doc.toString();
            reported.current.push(text);
            report(text);
          }),
        ],
      }),
  );
  useEffect(() => {
    const editor = create();
    view.current = editor;
    return () => editor.destroy();
  }, []);
  useEffect(() => {
    const { doc } = (view.current as EditorView).state;
    const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    view.current?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.current?.focus();
  }, [line]);
  useEffect(() => {
    const at = reported.current.lastIndexOf(value);
    reported.current = at < 0 ? [] : reported.current.slice(at + 1);
    if (at < 0)
      view.current?.dispatch({
        changes: changeBetween(view.current.state.doc.toString(), value),
        userEvent: 'outside',
      });
  }, [value]);
  useEffect(() => {
    if (view.current && revision > 0) clearUndoHistory(view.current);
  }, [revision]);
  useEffect(() => {
    const state = view.current?.state;
    if (!state || !findings) return;
    const marks = findings
      .filter((finding) => finding.line <= state.doc.lines)
      .map(({ line: at, level, message }) => {
        const { from, to } = state.doc.line(at);
        return { from, to, message, severity: level === 'note' ? ('info' as const) : level };
      });
    view.current?.dispatch(setDiagnostics(state, marks));
  }, [findings]);
  return <div ref={parent} className="h-full min-w-0" />;
}
