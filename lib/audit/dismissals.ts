import * as z from 'zod';
import type { RecordType } from '../store/records';
import type { Workspace } from '../workspace/workspace';
import type { Finding } from './types';

const schema = z.object({
  /** A finding's id, with the version of the text that it was dismissed for. */
  dismissed: z.record(z.string(), z.string()).default({}),
});

export const DISMISSALS: RecordType<z.infer<typeof schema>> = { file: 'dismissed.json', format: 1, schema };

export function dismissalTest(workspace: Workspace): (finding: Finding) => boolean {
  const { dismissed } = workspace.store.read(DISMISSALS);
  return ({ id, version, former }) =>
    dismissed[id] === version || (former !== undefined && dismissed[former.id] === former.version);
}

export type Dismissal = Pick<Finding, 'id' | 'version' | 'former'>;

export function setDismissed(
  workspace: Workspace,
  findings: readonly Dismissal[],
  isDismissed: boolean,
): Promise<void> {
  return workspace.store.change(DISMISSALS, ({ dismissed }) => {
    const next = new Map(Object.entries(dismissed));
    for (const { id, version, former } of findings) {
      if (former) next.delete(former.id);
      if (isDismissed) next.set(id, version);
      else next.delete(id);
    }
    return { dismissed: Object.fromEntries(next) };
  });
}
