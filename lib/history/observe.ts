import fs from 'node:fs';
import type { Content } from '../base/content';
import { inSlices } from '../base/slices';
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
import { historyOf, historyRecord, VERSIONS } from './versions';

export type StoredFile = MemoryFile & { content: Content };

/** The files whose text may be stored, exported or sent: those on disk, and none that awaits confirmation. */
export function storableFiles(store: Store, { files }: Survey): StoredFile[] {
  return files.filter((file): file is StoredFile => Boolean(file.content?.hash) && !needsConfirmation(store, file));
}

const lastHash = (store: Store, file: string): string | null | undefined =>
  historyOf(store, file)?.versions.at(-1)?.hash;

/** Records what hooks have left. It comes before any look at the disk, whose files are later than theirs. */
export async function observeHooks(catalogue: Catalogue): Promise<void> {
  if (spooledNames(catalogue.store.dataDir).length > 0)
    await catalogue.store.withWriteLock(() => takeInSpool(catalogue));
}

/** Records the files of a project that differ from their last version. */
export async function observeProject(catalogue: Catalogue, project: Project): Promise<void> {
  const start = Date.now();
  await recordUnseen(catalogue, project);
  noteFirstSight(catalogue.store, project.path, start);
}

async function recordUnseen(catalogue: Catalogue, project: Project): Promise<void> {
  await catalogue.survey(project);
  const unseen = (): StoredFile[] =>
    catalogue.derived('unseen', project, () =>
      storableFiles(catalogue.store, catalogue.surveyNow(project)).filter(
        ({ realPath, content }) =>
          lastHash(catalogue.store, realPath) !== content.hash ||
          !historyOf(catalogue.store, realPath)?.projects.includes(project.path),
      ),
    );
  if (unseen().length === 0) return;
  await catalogue.store.withWriteLock(async () => {
    await takeInSpool(catalogue);
    // While this waited for the lock, a plan may have written and recorded them.
    catalogue.store.touched(
      unseen().map((file) => file.realPath),
      { quietly: true },
    );
    const observations: Observation[] = [];
    const files = unseen();
    await catalogue.secrets.load();
    await inSlices(files, ({ realPath, content, importer }) => {
      const hash = storeContent(catalogue.store.dataDir, realPath, content);
      if (hash)
        observations.push({
          path: realPath,
          hash,
          projects: [project.path],
          mtime: content.mtimeMs,
          mode: modeOf(realPath),
          content,
          isImport: importer !== undefined,
        });
    });
    await recordObservations(catalogue.store, await withNewsMarked(catalogue, observations), catalogue.now());
  });
}

/** Records as removed the known files that are gone, whether or not their project still is. */
export async function observeRemovals(catalogue: Catalogue): Promise<void> {
  const { disk } = catalogue;
  const gone: string[] = [];
  await inSlices(catalogue.store.ids(VERSIONS), (id) => {
    const missing = (): string[] => {
      const { folder, files } = catalogue.store.read(historyRecord(id));
      return files.flatMap(({ name, versions }) => {
        const file = disk.child(folder, name);
        return versions.at(-1)?.hash && !disk.exists(file) ? file : [];
      });
    };
    for (const file of disk.memo(`removed\0${id}`, missing)) gone.push(file);
  });
  if (gone.length === 0) return;
  await catalogue.store.withWriteLock(async () => {
    await takeInSpool(catalogue);
    const removals = gone.filter((file) => !fs.existsSync(file)).map((path) => ({ path, hash: null, projects: [] }));
    await recordObservations(catalogue.store, await withNewsMarked(catalogue, removals), catalogue.now());
  });
}

/** Marks a file's present text as still true, without touching the file. */
export async function confirmText(catalogue: Catalogue, project: Project, file: MemoryFile): Promise<void> {
  await observeProject(catalogue, project);
  const mark = { realPath: file.realPath, hash: file.content?.hash, confirmedAt: catalogue.now() };
  await catalogue.store.withWriteLock(() => recordMarks(catalogue.store, [mark]));
}
