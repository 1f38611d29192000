import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by';
import type { AgedFile } from '../evidence/aged-files';
import { verdictsOf } from '../evidence/verdicts';
import type { Project } from '../projects/discover';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import type { Workspace } from '../workspace/workspace';
import { AUDIT_CONFIG } from './config';
import { gitNoting } from './git-failures';
import { matchPatterns } from './match-patterns';
import { referencesNow } from './references/state';
import type { Facts, TextFile } from './rule';
import { projectConfig } from './team-config';

/** The other projects that use a project's memory folder and belong to another repository. */
export function sharersOf(workspace: Workspace, { memoryFolder, root }: Project): Facts['sharers'] {
  const byFolder = () => groupBy(workspace.projects(), (project) => project.memoryFolder);
  const find = (): Facts['sharers'] =>
    (workspace.disk.memo('projects-by-folder', byFolder).get(memoryFolder) ?? [])
      .filter((other) => other.root !== root)
      .map((other) => ({ path: other.path, root: other.root }));
  return workspace.disk.memo(`sharers\0${memoryFolder}\0${root}`, find, isDeepStrictEqual);
}

/** What the rules may know about a survey. `more` replaces what would otherwise be asked of the workspace or of git. */
export function factsOf(
  workspace: Workspace,
  disk: Disk,
  survey: Survey,
  rows: readonly AgedFile[],
  more: Partial<Pick<Facts, 'sharers' | 'git' | 'gitFailures'>> = {},
): Facts {
  const { config, team } = projectConfig(workspace, survey.project);
  const { gitFailures = workspace.commits.failuresFor(survey.files) } = more;
  const files = survey.files.filter((file) => !file.archived);
  const isText = (file: MemoryFile): file is TextFile =>
    file.content !== undefined && file.content.encoding !== 'binary';
  return {
    survey,
    disk,
    probe: workspace.probe,
    machine: workspace.machine,
    today: workspace.today.get(),
    files,
    texts: files.filter(isText),
    archived: survey.files.filter((file) => file.archived).filter(isText),
    secrets: workspace.secrets.heldIn(survey),
    folders: survey.folders,
    rows,
    sharers: more.sharers ?? sharersOf(workspace, survey.project),
    references: referencesNow(workspace, survey.project),
    checks: workspace.store.read(verdictsOf(survey.project)).checks,
    config,
    team,
    configPath: disk.path.join(workspace.options.dataDir, AUDIT_CONFIG.file),
    git: more.git ?? gitNoting(gitFailures),
    gitFailures,
    matchPatterns: (contents) => matchPatterns(config.forbidden, contents),
  };
}
