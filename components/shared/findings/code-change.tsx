import { clsx } from 'clsx';
import { GitCommitHorizontal } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Evidence } from '@/lib/evidence/references/types';

function CodeLine({ isOld, text }: { isOld?: boolean; text: string }) {
  const t = useTranslations();
  return (
    <div className={clsx('flex gap-2 px-2', isOld ? 'bg-danger-soft' : 'bg-ok-soft')}>
      <span aria-hidden className={isOld ? 'text-danger' : 'text-ok'}>
        {isOld ? '−' : '+'}
      </span>
      <span className="sr-only">{t(isOld ? 'findings.codeWas' : 'findings.codeNow')}</span>
      <code className="wrap-anywhere min-w-0">{text}</code>
    </div>
  );
}

/** The line of code that proves a finding, as it was and as it is, with the commit that changed it. */
export function CodeChange({ evidence: { path, line, commit, code } }: { evidence: Evidence }) {
  if (!code) return null;
  // A line that only moved is shown once.
  const hasMoved = code.was === code.now;
  return (
    <figure className="mt-2 overflow-clip rounded-md border font-mono text-xs leading-5">
      <figcaption className="flex items-center justify-between gap-3 border-b bg-canvas px-2 py-0.5 text-muted">
        <span className="truncate">{line ? `${path}:${line}` : path}</span>
        {commit && (
          <span title={commit} className="flex shrink-0 items-center gap-1">
            <GitCommitHorizontal aria-hidden className="size-3.5" />
            {commit.slice(0, 7)}
          </span>
        )}
      </figcaption>
      {hasMoved && <code className="wrap-anywhere block px-2">{code.now}</code>}
      {!hasMoved && code.was && <CodeLine isOld text={code.was} />}
      {!hasMoved && code.now && <CodeLine text={code.now} />}
    </figure>
  );
}
