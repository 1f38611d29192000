import * as z from 'zod';
import { flagInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { decision } from '../../history/applied-plans';
import { KEPT } from '../../history/decisions';
import { keep, noteVerdict } from '../../inbox/inbox';
import { concerns, type Item, listItems } from '../../inbox/items';
import { idsInput, reject } from '../../inbox/reject';
import { applyPlan } from '../../plans/apply';
import type { Project } from '../../projects/project';
import { describeDetails, describeItem } from '../../views/inbox';
import type { Catalogue } from '../../workspace/catalogue';
import { anyProject, get, pageInput, pageOf, post } from '../endpoint';

const KEEPING = { harmless: true, quotesNothing: true };

async function itemsIn(catalogue: Catalogue, project?: Project): Promise<{ own: Item[]; total: number }> {
  const all = await listItems(catalogue);
  return { own: project ? all.filter((item) => concerns(catalogue.disk, item, project)) : all, total: all.length };
}

export const inboxEndpoints = {
  inbox: get({ ...anyProject, ...pageInput }, { quotesNothing: true }, async (input, { workspace, project }) => {
    const { own, total } = await itemsIn(workspace, project);
    const { items, page } = pageOf(own, input);
    return {
      changes: items.map((item) => describeItem(workspace, item)),
      page,
      // "Keep all" names these, so that it keeps nothing which came after the person looked.
      ids: own.map(({ id }) => id),
      elsewhere: total - own.length,
    };
  }),
  'inbox/count': get(anyProject, { quotesNothing: true }, async (_, { workspace, project }) => ({
    count: (await itemsIn(workspace, project)).own.length,
  })),
  'inbox/change': get({ id: z.string().max(64), reveal: flagInput }, async ({ id, reveal }, { workspace, t }) => {
    const item = (await listItems(workspace)).find((each) => each.id === id);
    if (!item) throw new Refusal(404, 'inbox.unknown', { id });
    return describeDetails(workspace, item, t, reveal);
  }),
  'inbox/keep': post({ ids: idsInput }, KEEPING, ({ ids }, { workspace }) => keep(workspace, ids, ids.length > 1)),
  'inbox/unkeep': post({ decisions: z.array(decision) }, KEEPING, ({ decisions }, { workspace }) =>
    noteVerdict(workspace.store, decisions),
  ),
  /** Rejects at once where that is plain. A plan with something to explain is left for `plan/preview`. */
  'inbox/reject': post(reject.input, async (input, { workspace, t }) => {
    const plan = await reject.plan(input, workspace);
    if (plan.notes?.length) return { outcome: 'preview' as const };
    if (plan.operations.length === 0) {
      await noteVerdict(workspace.store, plan.rejects ?? [], KEPT);
      return { outcome: 'gone' as const };
    }
    const { id, title } = await applyPlan(workspace, plan);
    return { outcome: 'applied' as const, id, title: t(title.id, title.values) };
  }),
};
