import * as z from 'zod';
import { Refusal } from '../base/refusal';
import { inSlices, inTurn } from '../base/slices';
import { LAYERS } from '../loader/types';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import { newId } from '../store/ids';
import { storeContent } from '../store/objects';
import { recordsIn } from '../store/records';
import type { Store } from '../store/store';
import { modeOf } from '../system/files';
import type { Catalogue } from '../workspace/catalogue';
import { observeProject, storableFiles } from './observe';

export const SNAPSHOTS = 'snapshots';

const file = z.object({
  /** With every link followed. */
  path: z.string(),
  hash: z.string(),
  layer: z.enum(LAYERS),
  /** Whether other projects get it too. */
  shared: z.boolean(),
  mode: z.number().optional(),
});
export type SnapshotFile = z.infer<typeof file>;

const schema = z.object({
  name: z.string().default(''),
  at: z.number().default(0),
  /** Missing in a snapshot of every project. */
  project: z.string().optional(),
  files: z.array(file).default([]),
});
export type Snapshot = z.infer<typeof schema> & { id: string };

export const snapshotRecord = recordsIn(SNAPSHOTS, 1, schema);

/** Newest first. */
export function listSnapshots(store: Store, project?: string): Snapshot[] {
  return store
    .ids(SNAPSHOTS)
    .map((id) => ({ id, ...store.read(snapshotRecord(id)) }))
    .filter((each) => each.at > 0 && (!project || !each.project || each.project === project))
    .reverse();
}

/** A snapshot by its id, or the newest of that name. */
export function findSnapshot(store: Store, wanted: string, project?: string): Snapshot {
  const all = listSnapshots(store);
  const named = (each: Snapshot): boolean => each.name.normalize() === wanted.normalize();
  const found = all.find(({ id }) => id === wanted) ?? listSnapshots(store, project).find(named) ?? all.find(named);
  if (found) return found;
  // A damaged record has no name, so it may be the one that is meant.
  const ids = store.ids(SNAPSHOTS);
  const suspects = ids.includes(wanted) ? [wanted] : ids;
  const [fault] = suspects.flatMap((id) => store.inspect(snapshotRecord(id)).fault ?? []);
  throw fault ?? new Refusal(404, 'history.noSnapshot', { id: wanted });
}

/** The present files of a project or of all, each once. */
export async function presentFiles(catalogue: Catalogue, projectPath?: string) {
  const { disk, store } = catalogue;
  const all = catalogue.projects();
  const projects = all.filter(({ path }) => !projectPath || path === projectPath);
  const lists = await inTurn(projects, async (project) => {
    const sharesMemory = all.some((each) => each.memoryFolder === project.memoryFolder && each.root !== project.root);
    const isShared = ({ path, realPath, layer, agent }: MemoryFile): boolean =>
      layer === 'auto' && !agent && disk.contains(project.memoryFolder, path)
        ? sharesMemory
        : layer === 'user' || ![project.root, project.path].some((folder) => disk.contains(folder, realPath));
    return storableFiles(store, await catalogue.survey(project)).map((each) => ({ ...each, shared: isShared(each) }));
  });
  return [...new Map(lists.flat().map((each) => [each.realPath, each])).values()];
}

export async function takeSnapshot(
  catalogue: Catalogue,
  project: Project | undefined,
  name: string,
): Promise<Snapshot> {
  // Where a plan cannot be ended, people most need a copy of the files as they are.
  if (!catalogue.store.hasOpenPlan())
    await inTurn(project ? [project] : catalogue.projects(), (each) => observeProject(catalogue, each));
  return catalogue.store.withPlanLock(async () => {
    const files: SnapshotFile[] = [];
    await inSlices(await presentFiles(catalogue, project?.path), ({ realPath, content, layer, shared }) => {
      const hash = storeContent(catalogue.store.dataDir, realPath, content);
      if (hash) files.push({ path: realPath, hash, layer, shared, mode: modeOf(realPath) });
    });
    const at = catalogue.now();
    const [id, snapshot] = [newId(at), { name, at, project: project?.path, files }];
    await catalogue.store.change(snapshotRecord(id), () => snapshot);
    return { id, ...snapshot };
  });
}

export const describeSnapshot = ({ files, ...rest }: Snapshot) => ({ ...rest, files: files.length });
