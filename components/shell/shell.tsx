import type { ReactNode } from 'react';
import { useProject } from '../client';
import { useLiveUpdates } from './use-live-updates';

export function Shell({ children }: { children: ReactNode }) {
  useLiveUpdates(useProject());
  return <main className="ml-60 [--top:0px]">{children}</main>;
}
