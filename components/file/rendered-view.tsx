import { useCallback } from 'react';
import type { FileDetails } from '@/components/client';
import { href } from '@/components/client';
import { CutLine } from '@/components/shared/file/source-view';
import { MarkdownView } from '@/components/shared/markdown/markdown-view';
import { wikilinksAsLinks } from '@/lib/document/edit/wikilinks';

function decoded(target: string): string {
  return (
    new URLSearchParams(`a=${target.replace(/#.*/, '').replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('a') ??
    target
  );
}

/** A file as Markdown, with the cut drawn across an index. */
export function RenderedView({ file: { text = '', bodyLine, meter, outgoing, project } }: { file: FileDetails }) {
  const wikilinks = new Set(outgoing.flatMap(({ style, target, to }) => (style === 'wikilink' && to ? target : [])));
  const lines = wikilinksAsLinks(text, wikilinks).split('\n');
  const cut = meter?.cut?.lastLine;
  const linkTo = useCallback(
    (target: string) => {
      const path = outgoing.find((link) => decoded(link.target) === decoded(target))?.to;
      return path && href('/file', { project, path });
    },
    [outgoing, project],
  );
  return (
    <>
      <div className="px-6 py-5">
        <MarkdownView text={lines.slice(bodyLine - 1, cut).join('\n')} linkTo={linkTo} />
      </div>
      {cut !== undefined && (
        <>
          <CutLine />
          <div className="bg-canvas px-6 py-5 text-muted">
            <MarkdownView text={lines.slice(cut).join('\n')} linkTo={linkTo} />
          </div>
        </>
      )}
    </>
  );
}
