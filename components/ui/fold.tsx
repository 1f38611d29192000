import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';

interface FoldProps {
  summary: ReactNode;
  startsOpen?: boolean;
  /** For a fold among a list's own rows: as low as they are, and without a line. */
  compact?: boolean;
  /** Stands beside the summary, outside its button. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A row that opens. What it holds is not rendered, and so not fetched, until then. */
export function Fold({ summary, startsOpen = false, compact, actions, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div>
      <div className="flex items-center hover:bg-canvas">
        <button
          type="button"
          data-row
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className={clsx(
            'flex min-w-0 flex-1 items-center px-3 py-1.5 text-left',
            compact ? 'min-h-8 gap-1.5' : 'min-h-10 gap-2',
          )}
        >
          <ChevronRight className={clsx('size-3.5 text-muted transition-transform', isOpen && 'rotate-90')} />
          {summary}
        </button>
        {actions && <div className="flex items-center gap-1 pr-3">{actions}</div>}
      </div>
      {isOpen && <div className={clsx(!compact && 'border-t')}>{children}</div>}
    </div>
  );
}
