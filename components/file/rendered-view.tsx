import { useCallback, useMemo } from 'react';
import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { href } from '@/components/client';
import { SourceView } from '@/components/shared/file/source-view';
import { canRender, MarkdownView } from '@/components/shared/markdown/markdown-view';
import { Callout } from '@/components/ui';
import { wikilinksAsLinks } from '@/lib/document/edit/wikilinks';

function decoded(target: string): string {
  return (
    new URLSearchParams(`a=${target.replace(/#.*/, '').replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('a') ??
    target
  );
}

/** A file as Markdown. Stripped comments are marked, and the cut is drawn across an index. */
export function RenderedView({ file }: { file: FileDetails }) {
  const t = useTranslations();
  const { text = '', bodyLine, meter, outgoing, project, role } = file;
  const body = useMemo(() => {
    if (!canRender(text)) return undefined;
    const wikilinks = outgoing.flatMap(({ style, target, to }) => (style === 'wikilink' && to ? target : []));
    const lines = wikilinksAsLinks(text, new Set(wikilinks)).split('\n');
    return lines.slice(bodyLine - 1).join('\n');
  }, [text, bodyLine, outgoing]);
  const mentions = useMemo(
    () => file.mentions.map((each) => ({ ...each, line: each.line - bodyLine + 1 })),
    [file.mentions, bodyLine],
  );
  const linkTo = useCallback(
    (target: string) => {
      const path = outgoing.find((link) => decoded(link.target) === decoded(target))?.to;
      return path && href('/file', { project, path });
    },
    [outgoing, project],
  );
  if (body === undefined) {
    return (
      <>
        <Callout tone="neutral" className="m-3">
          {t('ui.notRendered')}
        </Callout>
        <SourceView file={file} />
      </>
    );
  }
  return (
    <div className="px-4 py-5 sm:px-6">
      <MarkdownView
        text={body}
        linkTo={linkTo}
        mentions={mentions}
        stripsComments={role !== 'topic' && !file.agent}
        lastLine={meter?.cut && meter.cut.lastLine - bodyLine + 1}
      />
    </div>
  );
}
