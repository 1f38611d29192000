import { type EditorState, type Extension, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { readFrontmatter } from '@/lib/document/frontmatter';
import { cutIndexText } from '@/lib/loader/index-cut';

/** More lines than this are not shaded. The cut itself is always drawn. */
const MAX_SHADED = 5000;

/** Sets the frontmatter apart and, given a label, draws an index's cut where the loader would make it. */
export function regions(cutLabel?: string, agent?: string): Extension {
  const decorate = ({ doc }: EditorState): DecorationSet => {
    const text = doc.toString();
    const shade = (from: number, to: number, name: string) =>
      Array.from({ length: Math.min(MAX_SHADED, to - from + 1) }, (_, at) =>
        Decoration.line({ class: name }).range(doc.line(from + at).from),
      );
    const end = readFrontmatter(text)?.end;
    const cut = cutLabel && cutIndexText(text, agent).meter.cut?.lastLine;
    return Decoration.set(
      [
        ...(end ? shade(1, doc.lineAt(end - 1).number, 'cm-frontmatter') : []),
        ...(cut
          ? [
              Decoration.line({ attributes: { 'data-cut': cutLabel } }).range(doc.line(cut).from),
              ...shade(cut + 1, doc.lines, 'cm-past-cut'),
            ]
          : []),
      ],
      true,
    );
  };
  return StateField.define({
    create: decorate,
    update: (old, { docChanged, state }) => (docChanged ? decorate(state) : old),
    provide: (field) => EditorView.decorations.from(field),
  });
}
