import { secretValues } from '../document/secrets';
import { readObject } from '../store/objects';
import type { Store } from '../store/store';
import { listPlans } from './applied-plans';

/** The secrets that plans found in the files which they changed together with this one, such as a secret's removal. */
export function secretsRemovedWith(store: Store, dataDir: string, file: string): string[] {
  const steps = listPlans(store).flatMap((plan) => (plan.steps.some(({ path }) => path === file) ? plan.steps : []));
  return [...new Set(steps.flatMap(({ before }) => before ?? []))].flatMap((hash) =>
    secretValues(readObject(dataDir, hash)?.toString() ?? ''),
  );
}
