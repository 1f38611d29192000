import { isDeepStrictEqual } from 'node:util';
import { perObject } from '../base/per-object';
import { Refusal } from '../base/refusal';
import type { Message, Translate } from '../i18n/message';
import type { Environment } from '../store/environment';
import type { Catalogue } from '../workspace/catalogue';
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
const healthOf = perObject((): Health => ({ failures: new Map(), damagedTexts: [], damage: [] }));

/** Notes how a task last went: with its error, or with undefined if it went well. */
export function noteOutcome(catalogue: Catalogue, task: Task, error: unknown): void {
  const { failures } = healthOf(catalogue);
  const isNews = failures.has(task) !== (error !== undefined);
  if (error === undefined) failures.delete(task);
  else failures.set(task, error);
  if (isNews) catalogue.events.emit('change');
}

/** Looks for damage in every record, and in the stored texts of `uses`. */
export async function checkTexts(catalogue: Catalogue, uses: readonly TextUse[]): Promise<void> {
  const health = healthOf(catalogue);
  health.damagedTexts = await findDamagedTexts(catalogue.store, uses);
  const damage = describeDamage(catalogue.store, health.damagedTexts);
  const isNews = !isDeepStrictEqual(damage, health.damage);
  health.damage = damage;
  if (isNews) catalogue.events.emit('change');
}

/** Looks for damage in every stored text now and then, and otherwise only in the records and where it was before. */
export function checkHistory(catalogue: Catalogue): Promise<void> {
  const [health, now] = [healthOf(catalogue), catalogue.now()];
  if (health.checkedAt !== undefined && now - health.checkedAt < CHECK_ALL_MS)
    return checkTexts(catalogue, health.damagedTexts);
  health.checkedAt = now;
  return checkTexts(catalogue, textUses(catalogue.store));
}

/** The notice that `acceptDamage` ends, if there is one. */
export function damagedTextsNotice(environment: Environment, t: Translate): string | undefined {
  const notice = healthOf(environment).damage.find(({ id }) => id === 'damage.texts');
  return notice && t(notice.id, notice.values);
}

/** Stops warning about the texts that were found damaged. One that comes back from a backup can be used again. */
export async function acceptDamage(catalogue: Catalogue): Promise<void> {
  const hashes = healthOf(catalogue).damagedTexts.map(({ hash }) => hash);
  await notePurged(catalogue.store, hashes);
  await checkTexts(catalogue, []);
}

export function historyNotices(environment: Environment, t: Translate): string[] {
  const { failures, damage } = healthOf(environment);
  const failed = [...failures].map(([task, error]) =>
    t(task === 'recording' ? 'notice.history' : 'interrupted.stuck', {
      detail: error instanceof Refusal ? t(error.id, error.values) : String(error),
    }),
  );
  const damaged = damage.map(({ id, values }) => t(id, values));
  return [...failed, ...damaged.filter((notice) => !failed.some((failure) => failure.includes(notice)))];
}
