import type { ComponentProps } from 'react';
import { useFacts } from '@/components/client';
import { Button } from '@/components/ui';

/**
 * A button that leads to a write. A read-only dashboard has none. A double click presses it once, since by the second
 * half it may stand for the next row.
 */
export function WriteButton({ onClick, ...props }: ComponentProps<typeof Button>) {
  return useFacts().readOnly ? null : <Button {...props} onClick={(event) => event.detail < 2 && onClick?.(event)} />;
}
