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
import { anyProject, download, get, oneProject, pageInput, pageOf, post } from '../endpoint';

const FILES_AN_EVENT = 500;
const scope = { ...anyProject, path: pathInput.optional() };
/** `none` stands for no file. */
const version = hashInput.or(z.literal('none'));
/** Without `to`, the other side is the file as it is now. */
const diffInput = { path: pathInput, from: version, to: version.optional(), reveal: flagInput };
const takeInput = { ...anyProject, name: z.string().trim().max(200).default('') };
const compareInput = { from: idInput, to: idInput.optional(), reveal: flagInput, ...pageInput };
/** A purge is of one file, or of all that a plan wrote. */
const purgeInput = z
  .object({ path: pathInput.optional(), plan: idInput.optional(), onlySecrets: flagInput })
  .refine((input) => (input.path ?? input.plan) !== undefined, { path: ['path'] });

function filesToPurge({ disk, store }: Environment, { path: file, plan }: z.output<typeof purgeInput>): string[] {
  if (file !== undefined) return [disk.realPath(file)];
  return store.read(planRecord(plan ?? '')).steps.map((step) => step.path);
}

export const historyEndpoints = {
  history: get({ ...scope, ...pageInput }, (input, { workspace, t }) => {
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
  }),
  'history/deleted': get(scope, (input, { workspace: { store } }) => ({
    files: deletedFiles(store, historiesFor(store, input)),
  })),
  'history/diff': get(diffInput, async ({ path: file, from, to, reveal }, { workspace }) => {
    const [history] = historiesFor(workspace.store, { path: file });
    const textOf = (hash: string | null | undefined): string => {
      if (!hash || hash === 'none') return '';
      if (!history?.versions.some((each) => each.hash === hash))
        throw new Refusal(404, 'error.unknownFile', { path: file });
      return requireObject(workspace.store.dataDir, hash, file).toString();
    };
    const now = (): string =>
      (history && workspace.disk.realPath(history.path) === history.path && workspace.disk.text(history.path)) || '';
    const known = await workspace.allSecrets();
    return diffOn(workspace, textOf(from), to ? textOf(to) : now(), reveal, known);
  }),
  'history/index': get(oneProject, (_, { workspace, project }) => {
    const [history] = historiesFor(workspace.store, { path: path.join(project.memoryFolder, INDEX_NAME) });
    const points = (history?.versions ?? []).flatMap(({ at, index }) => (index ? { at, ...index } : []));
    return { points: points.slice(-500) };
  }),
  'history/purge-scope': get(purgeInput, async (input, { workspace, t }) => {
    const { plans, snapshots, ...rest } = await previewPurge(workspace, filesToPurge(workspace, input), input);
    return {
      ...rest,
      plans: plans.map(({ id, at, title }) => ({ id, at, title: t(title.id, title.values) })),
      snapshots: snapshots.map(describeSnapshot),
    };
  }),
  'history/purge': post(purgeInput, (input, { workspace }) =>
    purgeFiles(workspace, filesToPurge(workspace, input), input),
  ),
  'history/acknowledge': post({ id: idInput }, { harmless: true }, ({ id }, { workspace }) =>
    markInterruptionSeen(workspace.store, id),
  ),
  'history/accept-damage': post({}, { harmless: true }, (_, { workspace }) => acceptDamage(workspace)),
  snapshots: get(scope, ({ project }, { workspace }) => ({
    snapshots: listSnapshots(workspace.store, project).map(describeSnapshot),
  })),
  'snapshots/take': post(takeInput, { harmless: true }, async ({ name }, { workspace, project }) =>
    describeSnapshot(await takeSnapshot(workspace, project, name)),
  ),
  'snapshots/remove': post({ id: idInput }, ({ id }, { workspace }) =>
    removeSnapshot(workspace.store, findSnapshot(workspace.store, id)),
  ),
  'snapshots/compare': get(compareInput, async (input, { workspace }) => {
    const later = input.to ? findSnapshot(workspace.store, input.to) : undefined;
    const earlier = findSnapshot(workspace.store, input.from);
    const changes = await compareSnapshot(workspace, earlier, later);
    const { items, page } = pageOf(withMoves(workspace.store, changes, earlier.at, later?.at), input);
    return { files: await describeChanges(workspace, items, input.reveal), page };
  }),
  'snapshots/download': get({ id: idInput }, { needsToken: true }, async ({ id }, { workspace }) => {
    const bytes = await snapshotTarball(workspace.store, findSnapshot(workspace.store, id));
    return download(new Uint8Array(bytes), 'application/gzip', `memoscope-${id}.tgz`);
  }),
};
