import { clsx } from 'clsx';
import { Fragment, type ReactNode, useCallback, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { FileDetails } from '@/components/client';
import { CutLine } from '@/components/shared/markdown/cut-line';
import { MentionMark } from '@/components/shared/markdown/mention-mark';
import { type Mention, splitAtMentions } from '@/components/shared/markdown/mentions';
import { Button, LevelIcon } from '@/components/ui';
import { escapeRegExp } from '@/lib/base/escape';
import { groupBy } from '@/lib/base/group-by';

const LINES_AT_ONCE = 1500;

export const MARK_LOOKS = { date: 'bg-info-soft text-info', figure: 'bg-accent-soft text-accent' };

type Mark = Extract<FileDetails['marks'][number], { kind: keyof typeof MARK_LOOKS }>;

const isDateOrFigure = (mark: FileDetails['marks'][number]): mark is Mark => mark.kind in MARK_LOOKS;

function WithMarks({ text, marks }: { text: string; marks: readonly Mark[] }) {
  const t = useTranslations();
  if (marks.length === 0) return text;
  const kinds = new Map(marks.map((mark) => [mark.text, mark.kind]));
  const longestFirst = [...kinds.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  return text.split(new RegExp(`(${longestFirst.join('|')})`)).map((piece, at) => {
    const kind = kinds.get(piece);
    return kind ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a line have no other identity
      <mark key={at} title={t(`review.marks.${kind}`)} className={clsx('px-0.5', MARK_LOOKS[kind])}>
        {piece}
      </mark>
    ) : (
      piece
    );
  });
}

function MarkedLine({ text, marks = [], mentions = [] }: { text: string; marks?: Mark[]; mentions?: Mention[] }) {
  return splitAtMentions(text, mentions).map((piece, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a line have no other identity
    <Fragment key={at}>
      {typeof piece === 'string' ? <WithMarks text={piece} marks={marks} /> : <MentionMark mention={piece} />}
    </Fragment>
  ));
}

export interface LineTools {
  /** Buttons at a line's end, which show while it has the pointer or the focus. */
  beside(line: number, text: string): ReactNode;
  inPlaceOf(line: number): ReactNode;
}

interface SourceViewProps {
  file: FileDetails;
  line?: number;
  withMarks?: boolean;
  tools?: LineTools;
}

/** A file line by line. What Claude does not get is dimmed. `line` is scrolled to. `withMarks` marks dates and figures too. */
export function SourceView({ file, line, withMarks, tools }: SourceViewProps) {
  const t = useTranslations();
  const [shown, setShown] = useState(LINES_AT_ONCE + (line ?? 0));
  const lines = useMemo(() => (file.text ?? '').replace(/\n$/, '').split('\n'), [file.text]);
  const marks = groupBy(withMarks ? file.marks.filter(isDateOrFigure) : [], (mark) => mark.line);
  const mentions = groupBy(file.mentions, (mention) => mention.line);
  const findings = groupBy(
    file.findings.filter(({ path }) => path === file.path),
    (finding) => finding.line,
  );
  const scrollTo = useCallback((row: HTMLElement | null) => row?.scrollIntoView({ block: 'center' }), []);
  return (
    <div className="py-2 font-mono text-xs leading-5">
      {lines.slice(0, shown).map((text, at) => {
        const number = at + 1;
        const isRemoved = file.removed.some(([from, to]) => number >= from && number <= to);
        const [finding] = findings.get(number) ?? [];
        return (
          <Fragment key={number}>
            <div
              ref={number === line ? scrollTo : undefined}
              data-removed={isRemoved || undefined}
              className={clsx(
                'group flex',
                tools && number !== line && 'hover:bg-canvas',
                number === line ? 'bg-accent-soft' : isRemoved && 'bg-canvas',
                isRemoved && 'text-muted italic',
              )}
            >
              <span className="flex w-5 shrink-0 justify-end pt-1">
                {finding && <LevelIcon level={finding.level} label={finding.message} className="size-3" />}
              </span>
              <span className="w-9 shrink-0 select-none pr-3 text-right text-muted not-italic">{number}</span>
              <span className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap pr-4">
                {tools?.inPlaceOf(number) || (
                  <MarkedLine text={text} marks={marks.get(number)} mentions={mentions.get(number)} />
                )}
              </span>
              {tools && (
                <span className="flex w-14 shrink-0 items-start gap-1 opacity-0 pointer-coarse:opacity-100 focus-within:opacity-100 group-hover:opacity-100">
                  {tools.beside(number, text)}
                </span>
              )}
            </div>
            {number === file.meter?.cut?.lastLine && <CutLine />}
          </Fragment>
        );
      })}
      {lines.length > shown && (
        <Button small className="m-3 font-sans" onClick={() => setShown(shown * 3)}>
          {t('ui.moreLines', { count: lines.length - shown })}
        </Button>
      )}
    </div>
  );
}
