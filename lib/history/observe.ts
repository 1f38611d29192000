import fs from 'node:fs';
import type { Content } from '../base/content';
import { inSlices } from '../base/slices';
import type { Project } from '../projects/discover';
import type { MemoryFile, Survey } from '../projects/survey';
import { storeContent } from '../store/objects';
import { modeOf } from '../system/files';
import type { Workspace } from '../workspace/workspace';
import { noteFirstSight } from './first-sight';
import { withNewsMarked } from './news';
import { type Observation, recordMarks, recordObservations } from './record';
import { spooledNames } from './spool';
import { takeInSpool } from './take-in';
import { historyOf, historyRecord, VERSIONS } from './versions';

export type StoredFile = MemoryFile & { content: Content };

/** The files whose text may be stored, exported or sent: those on disk, and none that awaits confirmation. */
export function storableFiles(workspace: Workspace, { files }: Survey): StoredFile[] {
  return files.filter((file): file is StoredFile => Boolean(file.content?.hash) && !workspace.needsConfirmation(file));
}

const lastHash = (workspace: Workspace, file: string): string | null | undefined =>
  historyOf(workspace.store, file)?.versions.at(-1)?.hash;

/** Records what hooks have left. It comes before any look at the disk, whose files are later than theirs. */
export async function observeHooks(workspace: Workspace): Promise<void> {
  if (spooledNames(workspace.store.dataDir).length > 0)
    await workspace.store.withWriteLock(() => takeInSpool(workspace));
}

/** Records the files of a project that differ from their last version. */
export async function observeProject(workspace: Workspace, project: Project): Promise<void> {
  const start = Date.now();
  await recordUnseen(workspace, project);
  noteFirstSight(workspace.store, project.path, start);
}

async function recordUnseen(workspace: Workspace, project: Project): Promise<void> {
  await workspace.survey(project);
  const unseen = (): StoredFile[] =>
    workspace.derived('unseen', project, () =>
      storableFiles(workspace, workspace.surveyNow(project)).filter(
        ({ realPath, content }) =>
          lastHash(workspace, realPath) !== content.hash ||
          !historyOf(workspace.store, realPath)?.projects.includes(project.path),
      ),
    );
  if (unseen().length === 0) return;
  await workspace.store.withWriteLock(async () => {
    await takeInSpool(workspace);
    // While this waited for the lock, a plan may have written and recorded them.
    workspace.touched(
      unseen().map((file) => file.realPath),
      { quietly: true },
    );
    const observations: Observation[] = [];
    await inSlices(unseen(), ({ realPath, content, importer }) => {
      const hash = storeContent(workspace.options.dataDir, realPath, content);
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
    await recordObservations(workspace.store, await withNewsMarked(workspace, observations), workspace.options.now());
  });
}

/** Records as removed the known files that are gone, whether or not their project still is. */
export async function observeRemovals(workspace: Workspace): Promise<void> {
  const { disk } = workspace;
  const gone: string[] = [];
  await inSlices(workspace.store.ids(VERSIONS), (id) => {
    const missing = (): string[] => {
      const { folder, files } = workspace.store.read(historyRecord(id));
      return files.flatMap(({ name, versions }) => {
        const file = disk.child(folder, name);
        return versions.at(-1)?.hash && !disk.exists(file) ? file : [];
      });
    };
    for (const file of disk.memo(`removed\0${id}`, missing)) gone.push(file);
  });
  if (gone.length === 0) return;
  await workspace.store.withWriteLock(async () => {
    await takeInSpool(workspace);
    const removals = gone.filter((file) => !fs.existsSync(file)).map((path) => ({ path, hash: null, projects: [] }));
    await recordObservations(workspace.store, await withNewsMarked(workspace, removals), workspace.options.now());
  });
}

/** Marks a file's present text as still true, without touching the file. */
export async function confirmText(workspace: Workspace, project: Project, file: MemoryFile): Promise<void> {
  await observeProject(workspace, project);
  const mark = { realPath: file.realPath, hash: file.content?.hash, confirmedAt: workspace.options.now() };
  await workspace.store.withWriteLock(() => recordMarks(workspace.store, [mark]));
}
