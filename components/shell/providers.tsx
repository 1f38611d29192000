'use client';

import type { ReactNode } from 'react';
import { SWRConfig } from 'swr';
import { IntlProvider } from 'use-intl';
import { FactsContext, setUnreachableText } from '@/components/client';
import { Toaster } from '@/components/ui';
import type { PageFacts } from '@/lib/http/bridge';
import { Shell } from './shell';
import { useDoubleClickGuard } from './use-double-click-guard';

// The event stream says when to ask again.
const REQUESTS = { revalidateOnFocus: false, shouldRetryOnError: false, dedupingInterval: 100 };

export function Providers({ facts, children }: { facts: PageFacts; children: ReactNode }) {
  setUnreachableText(facts.messages.ui.unreachable);
  useDoubleClickGuard();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <FactsContext value={facts}>
      <IntlProvider locale={facts.locale} messages={facts.messages} timeZone={timeZone}>
        <SWRConfig value={REQUESTS}>
          <Shell>{children}</Shell>
          <Toaster />
        </SWRConfig>
      </IntlProvider>
    </FactsContext>
  );
}
