import { Refusal } from '../../base/refusal';
import { resolve } from '../../loader/resolve';
import type { Project } from '../../projects/project';
import { CachedVolume } from '../../system/disk/cached-volume';
import { Disk } from '../../system/disk/disk';
import { nodeVolume } from '../../system/disk/node-volume';
import type { Catalogue } from '../../workspace/catalogue';
import { assertSafeToRun } from './safety';

/** What Claude Code would load for a project at this moment, once it is known that it may be run there. */
export function launchFor(catalogue: Catalogue, project: Project) {
  if (project.stranded) throw new Refusal(409, 'refused.stranded');
  const { addDirs = [] } = catalogue.startOptions(project);
  const disk = new Disk(new CachedVolume(nodeVolume));
  const start = { ...catalogue.machine, cwd: project.path, addDirs };
  const context = resolve(disk, start);
  assertSafeToRun(disk, catalogue.machine.home, context);
  return { disk, context, start, args: addDirs.flatMap((folder) => ['--add-dir', folder]) };
}
