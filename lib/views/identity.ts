import { listMemoryFiles } from '../loader/memory-files';
import { withLeftBehind } from '../projects/audit-scope';
import type { Project } from '../projects/discover';
import { labelOf } from '../projects/identity/identity';
import { clonesOf, identityOf } from '../workspace/identities';
import type { Workspace } from '../workspace/workspace';

/** What a project is known by, and where else on this machine its memory lies. */
export function describeIdentity(workspace: Workspace, project: Project) {
  const identity = identityOf(workspace, project);
  const place = ({ path, memoryFolder }: Project) => ({
    path,
    memoryFolder,
    files: listMemoryFiles(workspace.disk, memoryFolder).names.length,
  });
  return {
    identity: identity ? { ...identity, label: labelOf(identity.id) } : null,
    clones: clonesOf(workspace, project).map(place),
    leftBehind: withLeftBehind(project, workspace.projects()).slice(1).map(place),
  };
}
