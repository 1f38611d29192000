import { useState } from 'react';
import { ApiError, post, type RouteInput, useApi } from '@/components/client';
import { toast } from '@/components/ui';
import type { StepView } from '@/lib/views/tidy';

export type State = StepView['state'];

type Decision = RouteInput<'tidy/decide'>;

/**
 * A project's steps. A decision shows at once, and decisions reach the server in the order that they were made. The browser
 * keeps each until the server has answered it, so that none is lost to a reload or a restart.
 */
export function useSteps(project: string) {
  const key = `memoscope-decisions ${project}`;
  const kept = (): Decision[] => JSON.parse(localStorage.getItem(key) ?? '[]');
  const keep = (all: Decision[]): void =>
    all.length > 0 ? localStorage.setItem(key, JSON.stringify(all)) : localStorage.removeItem(key);
  const [unsent, setUnsent] = useState(kept);
  const query = useApi(
    'tidy/steps',
    { project },
    { onSuccess: () => kept().length + unsent.length > 0 && void send() },
  );

  const send = (): Promise<unknown> =>
    navigator.locks.request(key, async () => {
      for (let [next] = kept(); next; [next] = kept()) {
        try {
          await post('tidy/decide', next);
        } catch (error) {
          if (!(error instanceof ApiError) || error.status === 401) return;
          toast(error.message, { tone: 'danger' });
        }
        keep(kept().slice(1));
        if (kept().length === 0) await query.mutate();
      }
      setUnsent([]);
    });
  const decide = (steps: readonly StepView[], state: State): void => {
    const decision = { project, state, steps: steps.map(({ id, version }) => ({ id, version })) };
    keep([...kept(), decision]);
    setUnsent((all) => [...all, decision]);
    void send();
  };
  const states = new Map(unsent.flatMap(({ steps, state }) => steps.map(({ id }) => [id, state] as const)));
  const steps = query.data?.steps.map((step) => ({ ...step, state: states.get(step.id) ?? step.state }));
  return { query, steps: steps ?? [], decide, whenSent: send };
}
