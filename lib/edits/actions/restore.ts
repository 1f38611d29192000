import path from 'node:path';
import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { inTurn } from '../../base/slices';
import { listPlans } from '../../history/applied-plans';
import { findSnapshot, type SnapshotFile } from '../../history/snapshots';
import { historyOf } from '../../history/versions';
import type { Message } from '../../i18n/message';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { puttingBack } from '../../plans/intent';
import { type Operation, planner } from '../../plans/plan';
import { ARCHIVE_FOLDER } from '../../projects/memory-folder';
import type { Environment } from '../../store/environment';
import { readObject, requireObject } from '../../store/objects';
import { hashAt } from '../../system/files';
import type { Catalogue } from '../../workspace/catalogue';
import { ChangeSet } from '../steps/change-set';
import { liesIn } from '../steps/lies-in';
import { lockOf } from '../steps/locks';
import { type Returning, relist } from '../steps/relist';

function restoring({ disk, store }: Environment, version: Pick<SnapshotFile, 'path' | 'hash' | 'mode'>): Operation[] {
  const { path: file, hash, mode } = version;
  const real = disk.realPath(file);
  // A link that has since taken the file's place could lead anywhere.
  if (real !== file && !historyOf(store, real)) throw new Refusal(403, 'refused.leadsOutside', { path: file, real });
  const expected = hashAt(file);
  return expected === hash ? [] : [{ path: file, expected, mode, content: requireObject(store.dataDir, hash, file) }];
}

/** Returns a test for whether a file is, or was when the history last saw it, among those of a project. */
async function belongingTo(catalogue: Catalogue, project: string): Promise<(file: SnapshotFile) => boolean> {
  const { store } = catalogue;
  const { files, project: own } = await catalogue.survey(catalogue.project(project));
  const present = new Set(files.map(({ realPath }) => realPath));
  // The history also counts what the project's plans wrote in others, as when a preference is lifted out of several.
  const liesHere = liesIn(catalogue, own);
  return ({ path: file, shared }) =>
    present.has(file) || (historyOf(store, file)?.projects.includes(project) === true && (shared || liesHere(file)));
}

/** Adds the index lines of the notes that some operations bring back. An index that they restore too stays as it was. */
async function withNotesListed(catalogue: Catalogue, operations: Operation[]) {
  const { disk, store } = catalogue;
  const changes = new ChangeSet(catalogue);
  const restored = new Set(operations.map(({ path: file }) => file));
  const created = operations.filter(({ path: file, expected }) => expected === null && file.endsWith('.md'));
  const seenIn = new Set(created.flatMap(({ path: file }) => historyOf(store, file)?.projects ?? []));
  const projects = catalogue.projects().filter((each) => seenIn.has(each.path));
  const all = await inTurn(projects, async (each) => (await catalogue.survey(each)).folders);
  const folders = new Map(all.flat().map((each) => [disk.realPath(each.folder), each]));
  const plans = new Map(listPlans(store).map((plan) => [plan.id, plan]));
  for (const [real, folder] of folders) {
    if (restored.has(folder.index.realPath) || lockOf(catalogue, folder.index)) continue;
    const notes = created.flatMap(({ path: file, content }): Returning[] => {
      const name = disk.relative(real, file);
      if (!disk.contains(real, file) || name.startsWith(`${ARCHIVE_FOLDER}/`)) return [];
      const plan = plans.get(historyOf(store, file)?.versions.at(-1)?.plan ?? '');
      // A plan that moved the note changed its entry and did not take it away.
      const wasMoved = plan?.steps.some(({ movedFrom }) => movedFrom === file);
      const text = Buffer.from(content ?? '').toString();
      return [{ name, formerName: name, text, plan: wasMoved ? undefined : plan }];
    });
    if (notes.length > 0) relist(changes, folder, notes);
  }
  const listing = changes.done();
  const more = listing.operations.filter(({ path: file }) => !restored.has(disk.realPath(file)));
  return { operations: [...operations, ...more], notes: listing.notes };
}

export const restoreSnapshot = planner({
  input: z.object({
    snapshot: z.string().min(1).max(200),
    /** Of a snapshot of every project, only this project's files. */
    project: pathInput.optional(),
    /** Only these files. Naming a shared file counts as asking for it. */
    paths: z.array(pathInput).optional(),
    shared: z.boolean().default(false),
  }),
  async plan({ snapshot: wanted, project, paths, shared }, workspace) {
    const snapshot = findSnapshot(workspace.store, wanted);
    const isOwn = project && !snapshot.project && !paths ? await belongingTo(workspace, project) : undefined;
    const differing = snapshot.files.filter(
      (file) => (!paths || paths.includes(file.path)) && (!isOwn || isOwn(file)) && hashAt(file.path) !== file.hash,
    );
    const fateOf = (file: SnapshotFile) => {
      if (file.layer === 'managed') return 'managed';
      if (file.shared && !shared && !paths) return 'shared';
      return readObject(workspace.store.dataDir, file.hash) ? 'restored' : 'purged';
    };
    const fates = groupBy(differing, fateOf);
    const files = (fates.get('restored') ?? []).flatMap((file) => restoring(workspace, file));
    // A whole snapshot brings its own index.
    const { operations, notes = [] } = paths ? await withNotesListed(workspace, files) : { operations: files };
    if (isOwn) notes.push({ id: 'planNote.oneProject' });
    for (const fate of ['managed', 'shared', 'purged'] as const)
      for (const file of fates.get(fate) ?? []) notes.push({ id: `plan.skips.${fate}`, values: { path: file.path } });
    notes.push({ id: 'plan.keepsNewer' });
    const { name, at } = snapshot;
    const title: Message = { id: name ? 'plan.restoreSnapshot' : 'plan.restoreUnnamed', values: { name, at } };
    return { title, project: snapshot.project ?? project, operations, intent: puttingBack(files), notes };
  },
});

const versionInput = z.object({ path: pathInput, hash: hashInput });

export const restoreVersions = planner({
  input: z.object({ files: z.array(versionInput).min(1).max(MAX_FILES_IN_FOLDER) }),
  async plan({ files }, workspace) {
    const operations = files.flatMap((file) => {
      const version = historyOf(workspace.store, file.path)?.versions.findLast(({ hash }) => hash === file.hash);
      if (!version) throw new Refusal(404, 'error.unknownFile', { path: file.path });
      const { link, mode } = version;
      // A link comes back as one for as long as its target holds the same text.
      const isLink = link !== undefined && hashAt(path.resolve(file.path, '..', link)) === file.hash;
      return restoring(workspace, { ...file, mode }).map((each) =>
        isLink && !each.expected ? { ...each, link } : each,
      );
    });
    const first = files[0]?.path ?? '';
    return {
      title: { id: 'plan.restoreFiles', values: { count: files.length, name: path.basename(first) } },
      project: historyOf(workspace.store, first)?.projects[0],
      intent: puttingBack(operations),
      ...(await withNotesListed(workspace, operations)),
    };
  },
});
