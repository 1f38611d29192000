import type { Store } from '../store/store';
import { planRecord } from './applied-plans';
import type { FileHistory, Version } from './versions';

/** Whether the history knows what a version replaced: an earlier text, or for certain no file. Only then can it be taken back. */
export function hasKnownStart(store: Store, { path, versions }: FileHistory, version: Version): boolean {
  if (version.by === 'first') return false;
  if (version !== versions[0] || version.inbox) return true;
  const steps = version.plan ? store.read(planRecord(version.plan)).steps : [];
  return steps.some((step) => step.path === path && step.before === null);
}
