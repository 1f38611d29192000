import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';

function RevealButton({ shown, onChange }: { shown: boolean; onChange(shown: boolean): void }) {
  const t = useTranslations();
  return (
    <Button variant="quiet" icon={shown ? EyeOff : Eye} onClick={() => onChange(!shown)}>
      {t(shown ? 'ui.conceal' : 'ui.reveal')}
    </Button>
  );
}

/** Whether secrets are shown, with the button that switches it. It stays out of the address, so a reload masks again. */
export function useReveal(): [boolean, ReactNode] {
  const [shown, setShown] = useState(false);
  return [shown, <RevealButton key="reveal" shown={shown} onChange={setShown} />];
}
