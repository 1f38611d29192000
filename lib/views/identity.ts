import { listMemoryFiles } from '../loader/memory-files';
import { withLeftBehind } from '../projects/audit-scope';
import { labelOf } from '../projects/identity/identity';
import type { Project } from '../projects/project';
import type { Catalogue } from '../workspace/catalogue';
import { clonesOf, identityOf } from '../workspace/identities';

/** What a project is known by, and where else on this machine its memory lies. */
export function describeIdentity(catalogue: Catalogue, project: Project) {
  const identity = identityOf(catalogue, project);
  const place = ({ path, memoryFolder }: Project) => ({
    path,
    memoryFolder,
    files: listMemoryFiles(catalogue.disk, memoryFolder).names.length,
  });
  return {
    identity: identity ? { ...identity, label: labelOf(identity.id) } : null,
    clones: clonesOf(catalogue, project).map(place),
    leftBehind: withLeftBehind(project, catalogue.projects()).slice(1).map(place),
  };
}
