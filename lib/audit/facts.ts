import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../base/group-by';
import { ageReader } from '../evidence/age';
import { NO_REFERENCES } from '../evidence/references/types';
import { verdictsOf } from '../evidence/verdicts';
import { slugOf } from '../loader/slug';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import { readObject } from '../store/objects';
import type { Disk } from '../system/disk/disk';
import { keyOf } from '../transcripts/facts';
import { readLastWrites } from '../transcripts/last-writes';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { AUDIT_CONFIG } from './config';
import { gitAnswer } from './git-failures';
import { Inquiry } from './questions';
import { isText, type ProjectFacts } from './rule';
import { projectConfig } from './team-config';

/** The other projects that use a project's memory folder and belong to another repository. */
export function sharersOf(catalogue: Catalogue, { memoryFolder, root }: Project): ProjectFacts['sharers'] {
  const byFolder = () => groupBy(catalogue.projects(), (project) => project.memoryFolder);
  const find = (): ProjectFacts['sharers'] =>
    (catalogue.disk.memo('projects-by-folder', byFolder).get(memoryFolder) ?? [])
      .filter((other) => other.root !== root)
      .map((other) => ({ path: other.path, root: other.root }));
  return catalogue.disk.memo(`sharers\0${memoryFolder}\0${root}`, find, isDeepStrictEqual);
}

type Given = Partial<Pick<ProjectFacts, 'sharers' | 'references'>> & { inquiry?: Inquiry };

/** What the rules may know about a survey. What they ask besides files goes through `inquiry`. */
export function factsOf(workspace: Workspace, disk: Disk, survey: Survey, given: Given = {}): ProjectFacts {
  const { probe, commits } = workspace;
  const { inquiry = new Inquiry(workspace), references = NO_REFERENCES } = given;
  const { config, team } = projectConfig(workspace, survey.project);
  // Of all ages, the rules use only those of auto memory.
  const gitFailures = commits.failuresFor(survey.files.filter(({ layer }) => layer === 'auto'));
  const files = survey.files.filter((file) => !file.archived);
  const hasPassed = (day: string): boolean => inquiry.ask('hasPassed', day);
  const past: ProjectFacts['past'] = ({ realPath, content }) =>
    inquiry.ask('past', realPath, content.hash, content.mtimeMs);
  const ageOf = ageReader(survey.files, {
    hasPassed,
    probe,
    committed: (file) => commits.get(file),
    history: ({ realPath, content }) => content && past({ realPath, content }),
  });
  const readWrites = async (): Promise<Record<string, number>> => {
    if (!survey.context) return {};
    const slug = slugOf(survey.project.path, workspace.machine.platform);
    const [{ dataDir }, folder] = [workspace.store, disk.path.join(survey.context.configDir, 'projects', slug)];
    const { home } = workspace.machine;
    const times = await readLastWrites(home, dataDir, folder);
    inquiry.heard('lastWrites', [home, dataDir, folder], times);
    return times;
  };
  let writes: ReturnType<typeof readWrites> | undefined;
  return {
    survey,
    disk,
    probe,
    machine: workspace.machine,
    files,
    texts: files.filter(isText),
    withArchived: [...files, ...survey.files.filter((file) => file.archived)].filter(isText),
    secrets: workspace.secrets.heldIn(survey),
    folders: survey.folders,
    hasPassed,
    past,
    changedAt: (file) => ageOf(file).since,
    saidSince(file, says) {
      let { since } = ageOf(file);
      for (const { hash, time } of past(file).earlier) {
        if (!says(String(readObject(workspace.store.dataDir, hash) ?? '').normalize('NFC'))) break;
        since = Math.min(time, since ?? time);
      }
      return since;
    },
    sharers: given.sharers ?? sharersOf(workspace, survey.project),
    references,
    checks: workspace.store.read(verdictsOf(survey.project)).checks,
    config,
    team,
    configPath: disk.path.join(workspace.store.dataDir, AUDIT_CONFIG.file),
    async lastWrite(path) {
      writes ??= readWrites();
      return (await writes)[keyOf(path)];
    },
    async git(root, args) {
      const output = await gitAnswer(root, args, gitFailures);
      inquiry.heard('git', [root, args], output);
      return output;
    },
    gitFailures,
  };
}
