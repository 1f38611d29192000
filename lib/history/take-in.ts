import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { inSlices } from '../base/slices';
import type { Project } from '../projects/project';
import { storeObject } from '../store/objects';
import type { RecordType } from '../store/records';
import { modeOf } from '../system/files';
import type { Catalogue } from '../workspace/catalogue';
import { firstSight } from './first-sight';
import { withGitMarked } from './from-git';
import { hasAppeared } from './news';
import { type Observation, recordObservations } from './record';
import { spoolRunning } from './running-commands';
import { SPOOL, spooledNames } from './spool';
import { historyOf, lastVersionOf, VERSIONS, writerSchema } from './versions';

const schema = writerSchema.extend({
  path: z.string().default(''),
  phase: z.enum(['before', 'after']).default('after'),
  text: z.string().nullable().default(null),
  at: z.number().default(0),
  conversation: z.string().default(''),
  cwd: z.string().optional(),
});
type Write = z.infer<typeof schema>;

const recordOf = (name: string): RecordType<Write> => ({ file: `${SPOOL}/${name}`, format: 1, schema });

/** A note that was written and deleted again is in no survey, so nothing else would name its project. */
function projectsOf(catalogue: Catalogue, { path: file, cwd = '' }: Write): string[] {
  const { disk } = catalogue;
  if (historyOf(catalogue.store, file)?.projects.length) return [];
  const all = catalogue.projects();
  const owners = all.filter(({ memoryFolder }) => disk.contains(disk.realPath(memoryFolder), file));
  const around = all.filter((project) => cwd && disk.contains(project.path, cwd)).map((project) => project.path);
  return owners.length > 0 ? owners.map((project) => project.path) : around.sort().slice(-1);
}

/** Whether a write made its file. A program may have replaced an old one, in a place where Memoscope never looks. */
function isFirstOfFile(catalogue: Catalogue, write: Observation): boolean {
  const isInView = (project: Project): boolean =>
    catalogue.surveyNow(project).files.some(({ realPath, importer }) => realPath === write.path && !importer);
  const owners = catalogue.projects().filter((project) => write.projects.includes(project.path));
  return hasAppeared(catalogue, write) && owners.some(isInView);
}

/** Records the writes that hooks have left, each as a version of its own. The caller holds the write lock. */
export async function takeInSpool(catalogue: Catalogue): Promise<void> {
  const { store } = catalogue;
  spoolRunning(store.dataDir);
  const names = spooledNames(store.dataDir);
  if (names.length === 0) return;
  store.reread(VERSIONS);
  const observations: Observation[] = [];
  const done: string[] = [];
  const latest = new Map<string, string | null>();
  await inSlices(names, (name) => {
    const { value: write, fault } = store.inspectAfresh(recordOf(name));
    if (fault?.id === 'error.newerRecord') return;
    // What a damaged one held is still on the disk, and is recorded from there.
    done.push(path.join(store.dataDir, SPOOL, name));
    if (!path.isAbsolute(write.path)) return;
    const { path: file, text, at, conversation, transcript, toolUse } = write;
    const hash = text === null ? null : storeObject(store.dataDir, text);
    const known = latest.has(file) ? latest.get(file) : lastVersionOf(store, file)?.hash;
    latest.set(file, hash);
    const seen = { path: file, hash, at, mtime: at, mode: modeOf(file), projects: projectsOf(catalogue, write) };
    if (write.phase === 'before') {
      if (known !== hash)
        observations.push({ ...seen, isNew: known !== undefined && Number.isFinite(firstSight(store)) });
      return;
    }
    // With no earlier text, and no sign that there was none, the write is where the file's history starts.
    const isNew = known !== undefined || isFirstOfFile(catalogue, seen);
    observations.push({ ...seen, isNew, writer: { conversation, transcript, toolUse } });
  });
  await recordObservations(store, await withGitMarked(store, observations), catalogue.now());
  for (const file of done) fs.rmSync(file, { force: true });
  store.touched(observations.map((each) => each.path));
}
