import * as z from 'zod';
import { perObject } from '../base/per-object';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { formerIdOf, formerlyDismissed } from './former-dismissals';
import { shortened } from './listed';
import type { Audit, Finding } from './types';

const schema = z.object({
  /** A finding's id, with the version of the text that it was dismissed for. */
  dismissed: z.record(z.string(), z.string()).default({}),
});

export const DISMISSALS: RecordType<z.infer<typeof schema>> = { file: 'dismissed.json', format: 1, schema };

/** Asking an object for a name that it lacks is slow, which counts in a file with very many findings. */
const versionsIn = perObject((marks: Record<string, string>) => new Map(Object.entries(marks)));

const splits = new WeakMap<readonly Finding[], { marks: Record<string, string>; audit: Audit }>();

/** Sets the dismissed findings apart. The same object comes back until a dismissal concerns one of them. */
export function splitDismissed(store: Store, findings: readonly Finding[]): Audit {
  const marks = store.read(DISMISSALS).dismissed;
  const known = splits.get(findings);
  if (known?.marks === marks) return known.audit;
  const former = formerlyDismissed(findings, marks);
  const versions = versionsIn(marks);
  const isDismissed = (finding: Finding): boolean =>
    versions.get(finding.id) === finding.version || former.has(finding);
  const isOpen = (finding: Finding): boolean => !isDismissed(finding);
  const dismissed = findings.filter(isDismissed);
  const split = (): Audit => {
    const { open, unlisted } = shortened(dismissed.length > 0 ? findings.filter(isOpen) : [...findings]);
    // What stands for the unlisted ones can be dismissed too.
    return { open: open.filter(isOpen), unlisted, dismissed: [...dismissed, ...open.filter(isDismissed)] };
  };
  const isSame = known?.audit.dismissed.length === dismissed.length && known.audit.dismissed.every(isDismissed);
  const audit = isSame && known.audit.unlisted.length === 0 ? known.audit : split();
  splits.set(findings, { marks, audit });
  return audit;
}

type Dismissal = Pick<Finding, 'id' | 'version'>;

export function setDismissed(store: Store, findings: readonly Dismissal[], isDismissed: boolean): Promise<void> {
  return store.change(DISMISSALS, ({ dismissed }) => {
    const next = new Map(Object.entries(dismissed));
    for (const finding of findings) {
      const { id, version } = finding;
      next.delete(formerIdOf(finding) ?? id);
      if (isDismissed) next.set(id, version);
      else next.delete(id);
    }
    return { dismissed: Object.fromEntries(next) };
  });
}
