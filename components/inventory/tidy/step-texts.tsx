import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { href, type Output, useFileName } from '@/components/client';
import { MarkdownView } from '@/components/shared/markdown/markdown-view';
import { BreakableName, Link } from '@/components/ui';

export type Evidence = NonNullable<Output<'tidy/step'>['evidence']>;

interface SheetProps {
  /** Read out for its text. */
  label: string;
  title: ReactNode;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One text among several that stand side by side. */
export function Sheet({ label, title, action, className, children }: SheetProps) {
  return (
    <div className={clsx('flex min-w-0 flex-col overflow-clip rounded-lg border', className)}>
      <div className="flex min-h-10.25 items-center gap-2 border-b bg-canvas py-1 pr-1 pl-3">
        <h3 className="min-w-0 flex-1 font-medium text-xs">{title}</h3>
        {action}
      </div>
      <section
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="relative min-h-0 space-y-2 overflow-y-auto p-3 -outline-offset-2 [&_.prose]:text-sm [&_.prose_[data-heading]]:text-sm"
      >
        {children}
      </section>
    </div>
  );
}

export function NoteText({ description, text }: { description?: string; text: string }) {
  return (
    <>
      {description && <p className="wrap-anywhere text-muted text-xs leading-5">{description}</p>}
      <MarkdownView text={text} />
    </>
  );
}

function FileLink({ project, path, line }: { project: string; path: string; line?: number }) {
  const name = useFileName()(path, project);
  return (
    <Link href={href('/file', { project, path, line })} className="wrap-anywhere font-mono hover:underline">
      <BreakableName name={name} />
    </Link>
  );
}

interface SideBySideProps extends Pick<Evidence, 'notes' | 'passages'> {
  project: string;
  actionFor(path: string): ReactNode;
}

/** A step's notes, beside the passages of other files that prove its reason. */
export function SideBySide({ project, notes, passages, actionFor }: SideBySideProps) {
  const t = useTranslations();
  const nameOf = useFileName();
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(13.5rem,100%),1fr))] gap-3">
      {notes.map(({ path, quote, ...note }) => (
        <Sheet
          key={path}
          label={nameOf(path, project)}
          title={<FileLink project={project} path={path} />}
          action={actionFor(path)}
          className={notes.length > 1 ? 'max-h-72' : 'max-h-104'}
        >
          {quote && (
            <p className="wrap-anywhere rounded-r border-rules border-l-2 bg-rules/15 px-2 py-1 text-xs leading-5">
              <span className="sr-only">{t('tidyView.proof')}: </span>
              {quote}
            </p>
          )}
          <NoteText {...note} description={quote?.includes(note.description ?? '') ? undefined : note.description} />
        </Sheet>
      ))}
      {passages.map(({ path, line, lines }) => (
        <Sheet
          key={`${path}:${line}`}
          label={`${nameOf(path, project)}:${line}`}
          title={
            <>
              <span className="text-muted">{t('tidyView.proof')} · </span>
              <FileLink project={project} path={path} line={line} />
            </>
          }
          className="max-h-104"
        >
          <div className="-mx-3 text-xs leading-5">
            {lines.map(({ number, text }) => (
              <p
                key={number}
                className={clsx(
                  'flex gap-3 border-l-2 px-2',
                  number === line ? 'border-rules bg-rules/15' : 'border-transparent text-muted',
                )}
              >
                <span className="min-w-5 shrink-0 text-right font-mono text-muted">{number}</span>
                <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{text}</span>
              </p>
            ))}
          </div>
        </Sheet>
      ))}
    </div>
  );
}
