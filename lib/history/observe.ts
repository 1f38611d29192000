import fs from 'node:fs';
import type { Content } from '../base/content';
import { mapInSlices } from '../base/slices';
import type { Project } from '../projects/project';
import type { MemoryFile, Survey } from '../projects/survey';
import { needsConfirmation } from '../store/chosen-folders';
import { storeContent } from '../store/objects';
import type { Store } from '../store/store';
import { modeOf } from '../system/files';
import type { Catalogue } from '../workspace/catalogue';
import { noteFirstSight } from './first-sight';
import { withNewsMarked } from './news';
import { type Observation, recordMarks, recordObservations } from './record';
import { spooledNames } from './spool';
import { takeInSpool } from './take-in';
import { historyOf, historyRecord, lastVersionOf, VERSIONS } from './versions';

export type StoredFile = MemoryFile & { content: Content };

/** The files whose text may be stored, exported or sent: those on disk, and none that awaits confirmation. */
export function storableFiles(store: Store, { files }: Survey): StoredFile[] {
  return files.filter((file): file is StoredFile => Boolean(file.content?.hash) && !needsConfirmation(store, file));
}

/** Records what hooks have left. It comes before any look at the disk, whose files are later than theirs. */
export async function observeHooks(catalogue: Catalogue): Promise<void> {
  if (spooledNames(catalogue.store.dataDir).length > 0)
    await catalogue.store.withWriteLock(() => takeInSpool(catalogue));
}

/** The files of a project that differ from their last version, or that the history does not know to be its own. */
function unseenFiles(catalogue: Catalogue, project: Project): StoredFile[] {
  const { store } = catalogue;
  const isUnseen = ({ realPath, content }: StoredFile): boolean =>
    lastVersionOf(store, realPath)?.hash !== content.hash ||
    !historyOf(store, realPath)?.projects.includes(project.path);
  return catalogue.derived('unseen', project, () =>
    storableFiles(store, catalogue.surveyNow(project)).filter(isUnseen),
  );
}

/** The caller holds the write lock. */
async function recordUnseen(catalogue: Catalogue, project: Project): Promise<void> {
  const { store } = catalogue;
  await takeInSpool(catalogue);
  // While this waited for the lock, a plan may have written and recorded them.
  const paths = unseenFiles(catalogue, project).map((file) => file.realPath);
  store.touched(paths, { quietly: true });
  const files = unseenFiles(catalogue, project);
  await catalogue.secrets.load();
  const seen = await mapInSlices(files, ({ realPath: path, content, importer }): Observation[] => {
    const hash = storeContent(store.dataDir, path, content);
    if (!hash) return [];
    const isImport = importer !== undefined;
    return [{ path, hash, projects: [project.path], mtime: content.mtimeMs, mode: modeOf(path), content, isImport }];
  });
  await recordObservations(store, await withNewsMarked(catalogue, seen.flat()), catalogue.now());
}

/** Records the files of a project that differ from their last version. */
export async function observeProject(catalogue: Catalogue, project: Project): Promise<void> {
  const start = Date.now();
  await catalogue.survey(project);
  if (unseenFiles(catalogue, project).length > 0)
    await catalogue.store.withWriteLock(() => recordUnseen(catalogue, project));
  noteFirstSight(catalogue.store, project.path, start);
}

/** Records as removed the known files that are gone, whether or not their project still is. */
export async function observeRemovals(catalogue: Catalogue): Promise<void> {
  const { disk, store } = catalogue;
  const missingIn = (id: string): string[] => {
    const { folder, files } = store.read(historyRecord(id));
    return files.flatMap(({ name, versions }) => {
      const file = disk.child(folder, name);
      return versions.at(-1)?.hash && !disk.exists(file) ? file : [];
    });
  };
  const byFolder = await mapInSlices(store.ids(VERSIONS), (id) => disk.memo(`removed\0${id}`, () => missingIn(id)));
  const gone = byFolder.flat();
  if (gone.length === 0) return;
  await store.withWriteLock(async () => {
    await takeInSpool(catalogue);
    const removals = gone.filter((file) => !fs.existsSync(file)).map((path) => ({ path, hash: null, projects: [] }));
    await recordObservations(store, await withNewsMarked(catalogue, removals), catalogue.now());
  });
}

/** Marks a file's present text as still true, without touching the file. */
export async function confirmText(catalogue: Catalogue, project: Project, file: MemoryFile): Promise<void> {
  await observeProject(catalogue, project);
  const mark = { realPath: file.realPath, hash: file.content?.hash, confirmedAt: catalogue.now() };
  await catalogue.store.withWriteLock(() => recordMarks(catalogue.store, [mark]));
}
