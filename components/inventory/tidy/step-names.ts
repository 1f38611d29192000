import { Archive, ArrowUpFromLine, Merge } from 'lucide-react';
import { useFileName } from '@/components/client';
import type { StepView } from '@/lib/views/tidy';

export const ACTION_ICONS = { archive: Archive, merge: Merge, promote: ArrowUpFromLine };

/** Returns a function that names what a step is about: its target, or else its first note. */
export function useStepName(project: string): (step: StepView['step']) => string {
  const nameOf = useFileName();
  return ({ to, notes: [first = ''] }) => nameOf(to ?? first, project);
}
