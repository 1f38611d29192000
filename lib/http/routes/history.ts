import path from 'node:path';
import * as z from 'zod';
import { flagInput, hashInput, idInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { type AppliedPlan, listPlans, planRecord } from '../../history/applied-plans';
import { compareSnapshot, describeChanges } from '../../history/compare';
import { deletedFiles } from '../../history/deleted';
import { acceptDamage } from '../../history/health';
import { markInterruptionSeen } from '../../history/interruptions';
import { withMoves } from '../../history/moved-files';
import { KEEP_DAYS, KEEP_VERSIONS, removeSnapshot } from '../../history/retention';
import { describeSnapshot, findSnapshot, listSnapshots, takeSnapshot } from '../../history/snapshots';
import { snapshotTarball } from '../../history/tarball';
import { historiesFor, timelineOf } from '../../history/timeline';
import { INDEX_NAME } from '../../loader/index-cut';
import { previewPurge, purgeFiles } from '../../purge/purge';
import type { Environment } from '../../store/environment';
import { requireObject } from '../../store/objects';
import { diffOn } from '../../workspace/on-pool';
import { download, endpoint, pageInput, pageOf, projectNamed } from '../endpoint';

const FILES_AN_EVENT = 500;
const scope = { project: pathInput.optional(), path: pathInput.optional() };
/** A purge is of one file, or of all that a plan wrote. */
const purgeInput = z
  .object({ path: pathInput.optional(), plan: idInput.optional(), onlySecrets: flagInput })
  .refine((input) => (input.path ?? input.plan) !== undefined, { path: ['path'] });

function filesToPurge({ disk, store }: Environment, { path: file, plan }: z.output<typeof purgeInput>): string[] {
  if (file !== undefined) return [disk.realPath(file)];
  return store.read(planRecord(plan ?? '')).steps.map((step) => step.path);
}

export const historyEndpoints = {
  history: endpoint({
    method: 'GET',
    input: z.object({ ...scope, ...pageInput }),
    run(input, { workspace, t }) {
      const plans = new Map(listPlans(workspace.store).map((plan) => [plan.id, plan]));
      const { items, page } = pageOf(timelineOf(historiesFor(workspace.store, input)), input);
      const events = items.map(({ files, ...event }) => {
        const plan = plans.get(event.plan ?? '');
        const titleOf = (each?: AppliedPlan): string | undefined => each && t(each.title.id, each.title.values);
        return {
          ...event,
          title: [titleOf(plan), titleOf(plans.get(plan?.undoes ?? ''))].filter(Boolean).join(': '),
          undone: plan?.undone ?? false,
          undoable: plan !== undefined && !plan.undone && !plan.purged,
          total: files.length,
          files: files.slice(0, FILES_AN_EVENT),
        };
      });
      return { events, page, keepDays: KEEP_DAYS, keepVersions: KEEP_VERSIONS };
    },
  }),
  'history/deleted': endpoint({
    method: 'GET',
    input: z.object(scope),
    run: (input, { workspace: { store } }) => ({ files: deletedFiles(store, historiesFor(store, input)) }),
  }),
  'history/diff': endpoint({
    method: 'GET',
    /** Without `to`, the other side is the file as it is now. `none` stands for no file. */
    input: z.object({
      path: pathInput,
      from: hashInput.or(z.literal('none')),
      to: hashInput.or(z.literal('none')).optional(),
      reveal: flagInput,
    }),
    async run({ path: file, from, to, reveal }, call) {
      const { workspace } = call;
      const [history] = historiesFor(workspace.store, { path: file });
      const textOf = (hash: string | null | undefined): string => {
        if (!hash || hash === 'none') return '';
        if (!history?.versions.some((version) => version.hash === hash))
          throw new Refusal(404, 'error.unknownFile', { path: file });
        return requireObject(workspace.store.dataDir, hash, file).toString();
      };
      const now = (): string =>
        (history && workspace.disk.realPath(history.path) === history.path && workspace.disk.text(history.path)) || '';
      const known = await workspace.allSecrets();
      return diffOn(workspace, textOf(from), to ? textOf(to) : now(), reveal, known);
    },
  }),
  'history/index': endpoint({
    method: 'GET',
    input: z.object({ project: pathInput }),
    run({ project }, { workspace }) {
      const [history] = historiesFor(workspace.store, {
        path: path.join(workspace.project(project).memoryFolder, INDEX_NAME),
      });
      return {
        points: (history?.versions ?? []).flatMap(({ at, index }) => (index ? { at, ...index } : [])).slice(-500),
      };
    },
  }),
  'history/purge-scope': endpoint({
    method: 'GET',
    input: purgeInput,
    async run(input, { workspace, t }) {
      const { plans, snapshots, ...rest } = await previewPurge(workspace, filesToPurge(workspace, input), input);
      return {
        ...rest,
        plans: plans.map(({ id, at, title }) => ({ id, at, title: t(title.id, title.values) })),
        snapshots: snapshots.map(describeSnapshot),
      };
    },
  }),
  'history/purge': endpoint({
    method: 'POST',
    input: purgeInput,
    run: (input, { workspace }) => purgeFiles(workspace, filesToPurge(workspace, input), input),
  }),
  'history/acknowledge': endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({ id: idInput }),
    run: ({ id }, { workspace }) => markInterruptionSeen(workspace.store, id),
  }),
  'history/accept-damage': endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({}),
    run: (_, { workspace }) => acceptDamage(workspace),
  }),
  snapshots: endpoint({
    method: 'GET',
    input: z.object(scope),
    run: ({ project }, { workspace }) => ({ snapshots: listSnapshots(workspace.store, project).map(describeSnapshot) }),
  }),
  'snapshots/take': endpoint({
    method: 'POST',
    harmless: true,
    input: z.object({ project: pathInput.optional(), name: z.string().trim().max(200).default('') }),
    run: async ({ project, name }, { workspace }) =>
      describeSnapshot(await takeSnapshot(workspace, projectNamed(workspace, project), name)),
  }),
  'snapshots/remove': endpoint({
    method: 'POST',
    input: z.object({ id: idInput }),
    run: ({ id }, { workspace }) => removeSnapshot(workspace.store, findSnapshot(workspace.store, id)),
  }),
  'snapshots/compare': endpoint({
    method: 'GET',
    input: z.object({ from: idInput, to: idInput.optional(), reveal: flagInput, ...pageInput }),
    async run(input, call) {
      const { workspace } = call;
      const later = input.to ? findSnapshot(workspace.store, input.to) : undefined;
      const earlier = findSnapshot(workspace.store, input.from);
      const changes = await compareSnapshot(workspace, earlier, later);
      const { items, page } = pageOf(withMoves(workspace.store, changes, earlier.at, later?.at), input);
      return { files: await describeChanges(workspace, items, input.reveal), page };
    },
  }),
  'snapshots/download': endpoint({
    method: 'GET',
    needsToken: true,
    input: z.object({ id: idInput }),
    async run({ id }, { workspace }) {
      const bytes = await snapshotTarball(workspace.store, findSnapshot(workspace.store, id));
      return download(new Uint8Array(bytes), 'application/gzip', `memoscope-${id}.tgz`);
    },
  }),
};
