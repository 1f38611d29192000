// Each project's findings as they stand, for a workspace that is asked again and again.
import { isDeepStrictEqual } from 'node:util';
import { perObject } from '../base/per-object';
import type { Project } from '../projects/project';
import type { Survey } from '../projects/survey';
import type { Environment } from '../store/environment';
import { Memo } from '../system/disk/memo';
import type { Workspace } from '../workspace/workspace';
import { type Audited, filesHold, keyOf, restore, secretsHold } from './kept';
import { type Draft, jobFor, runJobFor } from './pipeline';
import { gitAnswersHold } from './questions';
import { repositoryRoots } from './references/sources';

interface Known {
  audited: Audited;
  project: Project;
  /** It follows the files, so asking costs nothing until one of them changes. */
  holds: Memo<boolean>;
  /** The count of refreshes when git was last asked about these findings. Missing for a draft. */
  askedAt?: number;
  asking?: Promise<void>;
}

interface Slot {
  known?: Known;
  running?: Promise<Known>;
}

const states = perObject(() => ({
  slots: new Map<string, Slot>(),
  queue: Promise.resolve(),
  isInBackground: false,
}));

function slotOf(environment: Environment, { path }: Project): Slot {
  const { slots } = states(environment);
  const slot = slots.get(path) ?? {};
  slots.set(path, slot);
  return slot;
}

const refreshesOf = ({ refreshes }: Workspace, { path }: Project): number => refreshes.get(path) ?? 0;

/** From here on, no audit waits for git: pages show what is known, and update when more is. */
export function checkInBackground(environment: Environment): void {
  states(environment).isInBackground = true;
}

function knownOf(workspace: Workspace, project: Project, audited: Audited, askedAt?: number): Known {
  return { audited, project, askedAt, holds: new Memo(() => filesHold(workspace, project, audited.basis)) };
}

/** Looks for any new secret in the other projects, which their next answer would otherwise wait for. */
async function followSecrets(workspace: Workspace): Promise<void> {
  await workspace.secrets.load();
  for (const { known, running } of states(workspace).slots.values())
    if (known && !running) await secretsHold(workspace, known.project, known.audited);
}

/** Without a survey, the project is left to the pool unread, so that its findings need not wait for this thread. */
async function audit(workspace: Workspace, project: Project, survey?: Survey, draft?: Draft): Promise<Known> {
  const refreshes = refreshesOf(workspace, project);
  const waits = repositoryRoots(workspace, { project, tree: workspace.trees.get(project.path) }).length > 0;
  const job = { ...jobFor(workspace, project, waits ? draft : undefined), rates: !survey && !!workspace.pool };
  const [audited] = await Promise.all([runJobFor(workspace, job, survey), survey && followSecrets(workspace)]);
  // The secrets that its findings may quote must be known here before those are shown.
  if (audited.basis.holders.length > 0) await workspace.survey(project);
  return knownOf(workspace, project, audited, job.draft ? undefined : refreshes);
}

async function update(workspace: Workspace, project: Project, slot: Slot): Promise<Known> {
  const refreshes = refreshesOf(workspace, project);
  const kept = slot.known ? undefined : await restore(workspace, project);
  const draft = states(workspace).isInBackground ? { references: slot.known?.audited.references } : undefined;
  const survey = slot.known && (await workspace.survey(project));
  slot.known = kept ? knownOf(workspace, project, kept, refreshes) : await audit(workspace, project, survey, draft);
  return slot.known;
}

/** Asks git again, or at last. One project is asked about at a time. */
function askGit(workspace: Workspace, slot: Slot, known: Known): Promise<void> {
  const state = states(workspace);
  const ask = async (): Promise<void> => {
    if (slot.known !== known) return;
    const { audited, project } = known;
    const refreshes = refreshesOf(workspace, project);
    if (audited.isWhole && (await gitAnswersHold(audited.basis.answers))) {
      known.askedAt = refreshes;
      return;
    }
    const next = await audit(workspace, project, await workspace.survey(project));
    if (slot.known !== known) return;
    slot.known = next;
    const shown = ({ findings, references }: Audited) => [findings, references];
    if (state.isInBackground && !isDeepStrictEqual(shown(audited), shown(next.audited)))
      workspace.events.emit('change');
  };
  if (!known.asking) {
    known.asking = state.queue.then(ask).finally(() => {
      known.asking = undefined;
    });
    state.queue = known.asking.catch(() => undefined);
  }
  return known.asking;
}

/** A project's findings for its files as they are. Only with `waitsForGit` is git's word on them sure to be in. */
export async function currentAudited(
  workspace: Workspace,
  project: Project,
  waitsForGit = !states(workspace).isInBackground,
): Promise<Audited> {
  const slot = slotOf(workspace, project);
  // One that is under way may have started before the last change.
  if (slot.running) await slot.running.catch(() => undefined);
  let { known } = slot;
  const isSame = known && (known.project === project || keyOf(workspace, project) === known.audited.basis.key);
  if (!known || !isSame || !known.holds.get() || !(await secretsHold(workspace, project, known.audited))) {
    slot.running ??= update(workspace, project, slot).finally(() => {
      slot.running = undefined;
    });
    known = await slot.running;
  }
  if (known.askedAt === refreshesOf(workspace, project)) return known.audited;
  const asking = askGit(workspace, slot, known);
  if (!waitsForGit) {
    asking.catch(console.error);
    return known.audited;
  }
  await asking;
  return (slot.known ?? known).audited;
}

/** Has git asked again, and waits for it. Nothing watches a repository, so this comes before a write on its word. */
export async function confirmWithGit(workspace: Workspace, project: Project): Promise<void> {
  workspace.doubtGit(project.path);
  await slotOf(workspace, project).known?.asking?.catch(() => undefined);
  await currentAudited(workspace, project, true);
}

/** Whether a project has only findings that were made before git's first answer. */
export function awaitsGit(environment: Environment, project: Project): boolean {
  const audited = lastAudited(environment, project);
  return audited !== undefined && audited.references === undefined;
}

/** The last findings that a project had, however old. */
export const lastAudited = (environment: Environment, project: Project): Audited | undefined =>
  slotOf(environment, project).known?.audited;

/** Takes a project's findings as another workspace has them. They are checked like any others. */
export function adoptAudited(workspace: Workspace, project: Project, audited: Audited): void {
  slotOf(workspace, project).known = knownOf(workspace, project, audited, refreshesOf(workspace, project));
}

/** Takes up what an earlier run has kept of a project, if that holds. It works nothing out. */
export async function takeUpKept(workspace: Workspace, project: Project): Promise<void> {
  const [slot, refreshes] = [slotOf(workspace, project), refreshesOf(workspace, project)];
  const kept = slot.known || slot.running ? undefined : await restore(workspace, project);
  if (kept) slot.known ??= knownOf(workspace, project, kept, refreshes);
}
