import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../base/refusal';
import type { Message, Translate } from '../i18n/message';
import { perWorkspace, type Workspace } from '../workspace/workspace';
import { describeDamage, findDamagedTexts } from './damage';
import { notePurged, type TextUse, textUses } from './stored-texts';

/** Reading every stored text is too much work to do after each change. */
const CHECK_ALL_MS = 10 * 60_000;

/** `recording`: the history could not be kept up. `recovery`: a plan that was cut off could not be ended. */
type Task = 'recording' | 'recovery';

interface Health {
  failures: Map<Task, unknown>;
  damagedTexts: TextUse[];
  damage: Message[];
  checkedAt?: number;
}

/** What is wrong with the history, as last seen. Pages and commands say it, since people rely on the history. */
const healthOf = perWorkspace((): Health => ({ failures: new Map(), damagedTexts: [], damage: [] }));

/** Notes how a task last went: with its error, or with undefined if it went well. */
export function noteOutcome(workspace: Workspace, task: Task, error: unknown): void {
  const { failures } = healthOf(workspace);
  const isNews = failures.has(task) !== (error !== undefined);
  if (error === undefined) failures.delete(task);
  else failures.set(task, error);
  if (isNews) workspace.events.emit('change');
}

/** Looks for damage in every record, and in the stored texts of `uses`. */
export async function checkTexts(workspace: Workspace, uses: readonly TextUse[]): Promise<void> {
  const health = healthOf(workspace);
  health.damagedTexts = await findDamagedTexts(workspace.store, uses);
  const damage = describeDamage(workspace.store, health.damagedTexts);
  const isNews = !isDeepStrictEqual(damage, health.damage);
  health.damage = damage;
  if (isNews) workspace.events.emit('change');
}

/** Looks for damage in every stored text now and then, and otherwise only in the records and where it was before. */
export function checkHistory(workspace: Workspace): Promise<void> {
  const [health, now] = [healthOf(workspace), workspace.options.now()];
  if (health.checkedAt !== undefined && now - health.checkedAt < CHECK_ALL_MS)
    return checkTexts(workspace, health.damagedTexts);
  health.checkedAt = now;
  return checkTexts(workspace, textUses(workspace.store));
}

/** The notice that `acceptDamage` ends, if there is one. */
export function damagedTextsNotice(workspace: Workspace, t: Translate): string | undefined {
  const notice = healthOf(workspace).damage.find(({ id }) => id === 'damage.texts');
  return notice && t(notice.id, notice.values);
}

/** Stops warning about the texts that were found damaged. One that comes back from a backup can be used again. */
export async function acceptDamage(workspace: Workspace): Promise<void> {
  const hashes = healthOf(workspace).damagedTexts.map(({ hash }) => hash);
  await notePurged(workspace.store, hashes);
  await checkTexts(workspace, []);
}

export function historyNotices(workspace: Workspace, t: Translate): string[] {
  const { failures, damage } = healthOf(workspace);
  const failed = [...failures].map(([task, error]) =>
    t(task === 'recording' ? 'notice.history' : 'interrupted.stuck', {
      detail: error instanceof Refusal ? t(error.id, error.values) : String(error),
    }),
  );
  const damaged = damage.map(({ id, values }) => t(id, values));
  return [...failed, ...damaged.filter((notice) => !failed.some((failure) => failure.includes(notice)))];
}
