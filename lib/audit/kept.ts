// A project's findings are kept with all that was looked at to get them. While that is the same, so are they.

import { isLarge } from '../base/content';
import { hashOf } from '../base/hash';
import type { References } from '../evidence/references/types';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import { CacheFile } from '../store/cache';
import { dataFolder } from '../store/records';
import { type Sealed, seal, unseal } from '../store/seal';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import type { SecretsBasis } from '../workspace/secrets';
import type { Workspace } from '../workspace/workspace';
import { sharersOf } from './facts';
import type { Prints } from './prints';
import { type Answers, gitAnswersHold, quickAnswersHold } from './questions';
import type { Finding } from './types';

export const AUDIT_CACHE = 'cache/audit';

/** All that findings depend on. */
interface Basis {
  key: string;
  seen: ReturnType<Workspace['seen']>;
  answers: Answers;
  secrets: SecretsBasis;
  /** The files that hold a secret. */
  holders: string[];
}

/** What the pipeline gives for one project. */
export interface Audited {
  /** Dismissed ones included. They count no days: see `onDay`. */
  findings: Finding[];
  /** By path, the memory files that the findings name. */
  files: Record<string, Pick<MemoryFile, 'layer' | 'role'>>;
  /** The project's part in the findings that span projects. */
  prints: Prints;
  references?: References;
  basis: Basis;
  /** False where git has not been asked yet, or gave no answer. */
  isWhole: boolean;
}
type Kept = Omit<Audited, 'isWhole'>;

/**
 * Findings can quote a secret, and so can the names that were looked for. So what is kept of a project that has one is
 * sealed with the texts that hold it.
 */
const fileOf = (dataDir: string, { path }: Project) => new CacheFile<Sealed<Kept>>(dataDir, AUDIT_CACHE, path);

export const hasKept = ({ dataDir }: Store, project: Project): boolean => fileOf(dataDir, project).exists();

/** Stands for what a job is told, as against what it finds out. The project's source tree must have been loaded. */
export function keyOf(workspace: Workspace, project: Project): string {
  const { setting, trees } = workspace;
  // How a project came to be known depends on the folder that Memoscope was started in, and changes no finding.
  const { sources: _, ...subject } = project;
  const { addDirs = [] } = workspace.startOptions(project);
  const tree = trees.get(project.path).digest;
  return hashOf(JSON.stringify([setting, subject, addDirs, sharersOf(workspace, project), tree]));
}

/** An audit looks into the data folder. Were that made only afterwards, the next run would take it for a change. */
export function makeRoom(dataDir: string): void {
  try {
    dataFolder(dataDir);
  } catch {
    // Nothing will be kept, which costs time and nothing else.
  }
}

export function keep({ store, disk }: Catalogue, project: Project, audited: Audited): void {
  const { isWhole: _, ...kept } = audited;
  const { holders } = kept.basis;
  // The text in managed settings is no file, and so no key. A large file's secrets would hold up a launch to find again.
  if (holders.map((file) => disk.text(file)).some((text) => text === undefined || isLarge(text))) return;
  fileOf(store.dataDir, project).write(seal(kept, disk, holders));
}

/** Whether all but git and the remembered secrets is as it was. A memo that asks follows it. */
export const filesHold = (workspace: Workspace, project: Project, { key, seen, answers }: Basis): boolean =>
  key === keyOf(workspace, project) && workspace.isAsSeen(seen) && quickAnswersHold(workspace, answers);

/** Whether the files hold no secret that was found elsewhere since. They are searched once for each new secret. */
export async function secretsHold(workspace: Workspace, project: Project, { basis }: Audited): Promise<boolean> {
  const { secrets } = workspace;
  const { version } = secrets.remembered();
  if (await secrets.isMissedBy(basis.secrets, workspace.settled('survey', project))) return false;
  basis.secrets.version = version;
  return true;
}

/** Findings come without a survey, so the workspace is shown the secrets that it must mask in them. */
export function noteSecrets({ secrets, disk }: Catalogue, project: Project, { basis }: Audited): void {
  if (basis.holders.length > 0) secrets.add(`holders ${project.path}`, disk.contentsOf(basis.holders));
}

/** What an earlier run has kept of a project, if all of it still holds. */
export async function restore(workspace: Workspace, project: Project): Promise<Audited | undefined> {
  if (!project.stranded) await workspace.trees.load(project.path);
  const { store, disk } = workspace;
  const kept = unseal(fileOf(store.dataDir, project).read(), disk);
  if (!kept?.basis?.key || !filesHold(workspace, project, kept.basis)) return undefined;
  const [audited, { basis }] = [{ ...kept, isWhole: true }, kept];
  const { version } = basis.secrets;
  if (!(await secretsHold(workspace, project, audited)) || !(await gitAnswersHold(basis.answers))) return undefined;
  if (version !== basis.secrets.version) keep(workspace, project, audited);
  noteSecrets(workspace, project, audited);
  return audited;
}
