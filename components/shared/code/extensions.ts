import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdown } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Translate } from '@/lib/i18n/message';

const colour = (name: string): string => `var(--color-${name})`;

const highlighting = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.link, tags.url], color: colour('accent') },
  { tag: tags.monospace, color: colour('ok') },
  { tag: [tags.processingInstruction, tags.comment, tags.quote, tags.contentSeparator], color: colour('muted') },
]);

/** CodeMirror's own texts, by the name of their message. */
const PHRASES = {
  find: 'Find',
  replaceWith: 'Replace',
  next: 'next',
  previous: 'previous',
  all: 'all',
  matchCase: 'match case',
  regexp: 'regexp',
  byWord: 'by word',
  replace: 'replace',
  replaceAll: 'replace all',
  close: 'close',
  take: 'Revert this chunk',
  unchanged: '$ unchanged lines',
  goTo: 'Go to line',
  go: 'go',
  control: 'Control character',
} as const;

const undoHistory = new Compartment();

/** Leaves nothing to undo. CodeMirror forgets its history only when the extension is taken out. */
export function clearUndoHistory(view: EditorView): void {
  view.dispatch({ effects: undoHistory.reconfigure([]) });
  view.dispatch({ effects: undoHistory.reconfigure(history()) });
}

/** What every editor has. Its colours are in editor.css. */
export function baseExtensions(label: string, t: Translate): Extension[] {
  const phrases = Object.entries(PHRASES).map(([key, phrase]) => [
    phrase,
    t(`editor.phrases.${key as keyof typeof PHRASES}`),
  ]);
  return [
    lineNumbers(),
    undoHistory.of(history()),
    markdown({ completeHTMLTags: false }),
    syntaxHighlighting(highlighting),
    search({ top: true }),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorState.phrases.of(Object.fromEntries(phrases)),
    // A lone carriage return in a file stays the character that it is.
    EditorState.lineSeparator.of('\n'),
    EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
  ];
}
