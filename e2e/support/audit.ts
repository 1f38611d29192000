import path from 'node:path';
import { expect } from 'vitest';
import type { FindingKind } from '@/lib/audit/types';
import type { Layout } from './layout';
import { linked } from './memory';
import { editing } from './plans';

const NOW = new Date(2026, 5, 15, 12).getTime();

/** One rule's findings in a layout on 15 June 2026. `places` names each as `file:line`. */
export async function audit(rule: FindingKind, files: Layout['files'], more: Layout = {}) {
  const app = editing({ files, ...more }, { now: () => NOW });
  const find = async () => (await app.get('audit', { rule, limit: 1000 })).body.findings;
  const findings = await find();
  return {
    ...app,
    find,
    findings,
    places: findings.map(({ path: file, line }) => `${path.basename(file)}:${line}`),
    /** Expects a repair to end the findings, and an undo to restore the bytes. By default it is the automatic one. */
    mend: (check: () => unknown, request: object = { kind: 'repairFindings', ids: findings.map(({ id }) => id) }) =>
      app.tryOut(request, async () => {
        expect(await find()).toEqual([]);
        await check();
      }),
  };
}

/** Whether a rule flags a note with this body. */
export const flags = async (rule: FindingKind, body: string, files = {}) =>
  (await audit(rule, { ...linked({ subject: body }), ...files })).findings.length > 0;
