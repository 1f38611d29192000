import type { ComponentProps } from 'react';
import { useFacts } from '@/components/client';
import { Button } from '@/components/ui';
/** A button that leads to a write. A read-only dashboard has none. */
export function WriteButton(props: ComponentProps<typeof Button>) {
  return useFacts().readOnly ? null : <Button {...props} />;
}
