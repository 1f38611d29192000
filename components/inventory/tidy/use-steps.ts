import { useRef, useState } from 'react';
import { post, useApi } from '@/components/client';
import { toast } from '@/components/ui';
import type { StepView } from '@/lib/views/tidy';

export type State = StepView['state'];

/** A project's steps. A decision shows at once, and decisions reach the server in the order that they were made. */
export function useSteps(project: string) {
  const query = useApi('tidy/steps', { project });
  const [unsent, setUnsent] = useState<{ ids: Set<string>; state: State }[]>([]);
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const decide = (steps: readonly StepView[], state: State): void => {
    const decision = { ids: new Set(steps.map(({ id }) => id)), state };
    setUnsent((all) => [...all, decision]);
    sending.current = sending.current
      .then(() => post('tidy/decide', { project, state, steps: steps.map(({ id, version }) => ({ id, version })) }))
      .catch((error: Error) => toast(error.message, { tone: 'danger' }));
    void sending.current
      .then(() => query.mutate())
      .then(() => setUnsent((all) => all.filter((each) => each !== decision)));
  };
  const steps = query.data?.steps.map((step) => {
    const state = unsent.findLast(({ ids }) => ids.has(step.id))?.state;
    return state ? { ...step, state } : step;
  });
  return { query, steps: steps ?? [], decide, whenSent: () => sending.current };
}
