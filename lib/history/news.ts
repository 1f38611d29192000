// Which of the things that the history sees are news for the inbox.

import fs from 'node:fs';
import type { Catalogue } from '../workspace/catalogue';
import { cameAfter, firstSight } from './first-sight';
import { withGitMarked } from './from-git';
import type { Observation } from './record';
import { historyOf } from './versions';

/**
 * For a file that the history does not know: whether it came after its project was looked at, or with its memory folder.
 * Rejecting a file's making deletes it, so one that may only have come into view has not appeared.
 */
export function hasAppeared(catalogue: Catalogue, { path: file, projects: [owner = ''], isImport }: Observation) {
  const { store, disk } = catalogue;
  const seenAt = firstSight(store, owner);
  if (isImport || !Number.isFinite(firstSight(store))) return false;
  const project = catalogue.projects().find(({ path }) => path === owner);
  const folder = project && disk.realPath(project.memoryFolder);
  const isNote = folder !== undefined && disk.contains(folder, file);
  if (!Number.isFinite(seenAt)) return isNote && cameAfter(folder, firstSight(store));
  // Every look takes in all of these folders, so an old file that is unknown there was moved there.
  return cameAfter(file, seenAt, { orMoved: isNote || disk.contains(disk.child(owner, '.claude'), file) });
}

function isNews(catalogue: Catalogue, observation: Observation): boolean {
  const { store, disk } = catalogue;
  const { path: file, hash, link } = observation;
  const history = historyOf(store, file);
  if (link !== undefined || (history?.versions.at(-1)?.hash ?? null) === hash) return false;
  if (!history) return hasAppeared(catalogue, observation);
  // A project that was deleted, moved or unplugged takes its files along.
  if (hash === null && history.projects.some((each) => disk.contains(each, file) && !fs.existsSync(each))) return false;
  return Number.isFinite(firstSight(store));
}

/** Marks those observations of the disk that are changes which nobody has seen yet. */
export function withNewsMarked(catalogue: Catalogue, observations: readonly Observation[]): Promise<Observation[]> {
  const marked = observations.map((each) => (isNews(catalogue, each) ? { ...each, isNew: true } : each));
  return withGitMarked(catalogue.store, marked);
}
