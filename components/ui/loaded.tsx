import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Callout } from './callout';

export function Spinner({ label }: { label?: ReactNode }) {
  const t = useTranslations();
  return (
    <div role="status" data-loading className="flex items-center justify-center gap-2 py-12 text-muted">
      <LoaderCircle className="animate-spin" />
      {label ?? t('ui.loading')}
    </div>
  );
}

interface LoadedProps<T> {
  query: { data?: T; error?: Error };
  children(data: T): ReactNode;
}

/** Shows a query's refusal, its data or a spinner. While the server is away, the last data stays. */
export function Loaded<T>({ query: { data, error }, children }: LoadedProps<T>) {
  if (error && 'status' in error) return <Callout tone="danger">{error.message}</Callout>;
  return data === undefined ? <Spinner /> : children(data);
}
