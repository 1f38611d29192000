// The plans that take changes back and leave every other edit in place. One that cannot do all of that is refused.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { groupBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { pathInput } from '../base/inputs';
import { Refusal } from '../base/refusal';
import { MemoryDocument } from '../document/model';
import { ChangeSet } from '../edits/steps/change-set';
import { listPlans } from '../history/applied-plans';
import { hasKnownStart } from '../history/known-start';
import { formerPlace, presentPath } from '../history/moves';
import { allHistories, historyOf } from '../history/versions';
import type { Message } from '../i18n/message';
import { INDEX_NAME } from '../loader/index-cut';
import { puttingBack } from '../plans/intent';
import { job } from '../plans/job';
import { type Plan, planner } from '../plans/plan';
import { requireObject } from '../store/objects';
import type { Store } from '../store/store';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { carriedTo } from './carried';
import { chooseParts, decisionsOn, isPartlyKept, minorHunks } from './choose';
import { keptSourcesOf, withCompanions } from './companions';
import { type FileChange, isIndex, outlineOf, type Part, textsIn, whole, withHunks } from './file-change';
import { joined, PAIR_MS } from './group';
import type { Hunk } from './hunks';
import { withEntries, withoutEntries } from './index-entries';
import { folderOf, type Item } from './items';
import { takeBack } from './take-back';

export const idsInput = z.array(z.string().min(1).max(64)).min(1).max(100_000);

const refusal = (why: Message['id'], file: string): Refusal => new Refusal(409, why, { path: file });

/** Claude rewrites these fields with every change. */
const STAMP = /^\s*(?:modified|originSessionId):/;

/** Whether a hook's write that is on record as a file's making found the file there. Release 0.1.0 made such records. */
function isOlderThanItsWrite(store: Store, file: string, { writer, at, after }: FileChange): boolean {
  const born = writer && fs.statSync(file, { throwIfNoEntry: false })?.birthtimeMs;
  if (!born || born >= at - PAIR_MS) return false;
  // A renamed file is old too, but its text was known under another name.
  return !allHistories(store).some((each) => each.path !== file && each.versions.some(({ hash }) => hash === after));
}

/** A plan in the making. Each step sees the files as the steps before it left them. */
class Reversal {
  readonly changes: ChangeSet;
  /** New notes that stay for the sake of later edits, and so keep their index lines. */
  readonly staying = new Set<string>();
  /** The notes that the plan removes, and those that it brings back. */
  readonly gone = new Map<string, FileChange>();
  /** The files beside an index that a repair has given entries of such removed notes. */
  readonly subIndexes = new Set<string>();
  readonly #back = new Map<string, FileChange>();
  readonly #catalogue: Catalogue;
  readonly #hashes = new Map<string, string | null>();
  /** The present name of each file that a change knew by another. */
  readonly #places = new Map<string, string>();
  readonly #modes = new Map<string, number | undefined>();

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
    this.changes = new ChangeSet(catalogue);
  }

  /** Whether the plan removes the note that a change knew by this name. */
  isGone(file = ''): boolean {
    return this.gone.has(this.#places.get(file) ?? file);
  }

  /** Where a change's file is now. */
  #placeOf({ path: file, at, after }: FileChange): string {
    const { disk, store } = this.#catalogue;
    const known = { path: file, since: at, hash: after };
    const home = disk.exists(file) ? file : formerPlace(this.#catalogue, known);
    // A file that this plan has brought back, or that is to come back, has no later name.
    const stays = after === null || this.#hashes.has(home) || disk.exists(file);
    const place = stays ? home : presentPath(this.#catalogue, known);
    const real = disk.realPath(place);
    // A link that has since taken the file's place could lead anywhere.
    if (real !== place && !historyOf(store, real))
      throw new Refusal(403, 'refused.leadsOutside', { path: place, real });
    return place;
  }

  #hashAt(file: string): string | null {
    const present = this.#catalogue.disk.content(file)?.hash ?? null;
    const planned = this.#hashes.get(file);
    return planned === undefined ? present : planned;
  }

  #put(file: string, content: string | Buffer | null): void {
    const hash = content === null ? null : hashOf(content);
    this.#hashes.set(file, hash);
    if (content === null) this.changes.remove(file);
    // As text where that loses no byte, so that a further step can edit it.
    else this.changes.write(file, hashOf(String(content)) === hash ? String(content) : content, { keepsDate: true });
  }

  #textOf(change: FileChange, hash: string | null): string {
    const text = hash === null ? '' : String(requireObject(this.#catalogue.store.dataDir, hash, change.path));
    if (hash !== null && hashOf(text) !== hash) throw new Refusal(409, 'locked.encoding', { path: change.path });
    return text;
  }

  /** Whether a file was deleted after a change, and another was made under its name. */
  #wasReplaced({ path: file, id }: FileChange): boolean {
    const versions = historyOf(this.#catalogue.store, file)?.versions ?? [];
    const start = versions.findLast((each, at) => each.hash !== null && !versions[at - 1]?.hash);
    return id !== '' && start?.inbox !== undefined && start.inbox.id !== id && !start.inbox.git;
  }

  #noteFate(file: string, change: FileChange, exists: boolean): void {
    if (isIndex(change)) return;
    (exists ? this.gone : this.#back).delete(file);
    (exists ? this.#back : this.gone).set(file, change);
  }

  /** Takes back all of a part, or refuses. A hunk that `goesAnyway` is not in the way. */
  takeBack({ change, hunks }: Part, goesAnyway: (hunk: Hunk) => boolean): void {
    const { before, after, kind } = change;
    const file = this.#placeOf(change);
    this.#places.set(change.path, file);
    const hash = this.#hashAt(file);
    if (kind === 'added' && isOlderThanItsWrite(this.#catalogue.store, file, change))
      throw refusal('inbox.noEarlierText', file);
    if (hash === after && hunks.length === change.hunks.length) {
      if (kind === 'removed') this.#modes.set(file, change.mode);
      if (kind !== 'changed') this.#noteFate(file, change, kind === 'removed');
      this.#put(file, before === null ? null : requireObject(this.#catalogue.store.dataDir, before, file));
      return;
    }
    const now = hash === before ? undefined : this.changes.text(file);
    if (now !== undefined && kind === 'removed') throw refusal('inbox.existsAgain', file);
    if (now !== undefined && kind === 'added' && !isIndex(change)) {
      if (!this.#wasReplaced(change)) this.#takeBackNew(file, change, now);
      return;
    }
    const text = now === undefined ? now : this.#textWithout(file, { change, hunks }, now, goesAnyway);
    if (text !== undefined && text !== now) this.#put(file, kind === 'added' && !text.trim() ? null : text);
    // On another branch the change is absent, and it is back with its own.
    else if (hash !== after && historyOf(this.#catalogue.store, file)?.versions.at(-1)?.inbox?.git)
      throw refusal('inbox.otherBranch', file);
  }

  #textWithout(file: string, { change, hunks }: Part, now: string, goesAnyway: (hunk: Hunk) => boolean): string {
    const [before, after] = [this.#textOf(change, change.before), this.#textOf(change, change.after)];
    const result = takeBack(before, after, hunks, now, change.hunks);
    if (result.text === undefined) {
      if (!result.conflicts.every(goesAnyway)) throw refusal('inbox.rewritten', file);
      const rest = hunks.filter((hunk) => !result.conflicts.includes(hunk));
      return this.#textWithout(file, { change, hunks: rest }, now, goesAnyway);
    }
    if (result.mergedWords) this.changes.note('inbox.mergedWords', { path: file });
    return result.text;
  }

  /** A new file that was edited since loses its first lines. It stays, with its frontmatter, if others remain. */
  #takeBackNew(file: string, change: FileChange, now: string): void {
    const { lines } = new MemoryDocument(this.#textOf(change, change.after));
    const firstWords = lines.findIndex(({ kind }) => kind !== 'frontmatter' && kind !== 'blank');
    const hunks = change.hunks.map((hunk) => ({
      ...hunk,
      added: hunk.added.filter((line) => firstWords >= 0 && line > firstWords),
    }));
    const text = this.#textWithout(file, { change, hunks }, now, () => false);
    const written = new Set(lines.map((line) => line.text));
    const left = new MemoryDocument(text).lines.filter(({ kind }) => kind !== 'blank');
    if (text !== now && left.some(({ kind }) => kind !== 'frontmatter')) {
      this.staying.add(change.path);
      this.#put(file, text);
      this.changes.note('inbox.staysForLater', { path: file });
    } else if (left.every((line) => line.kind === 'frontmatter' && (written.has(line.text) || STAMP.test(line.text)))) {
      this.#noteFate(file, change, false);
      this.#put(file, null);
    } else throw refusal('inbox.rewritten', file);
  }

  /** Leaves no entry of a note that goes, and no note that comes back without its entry. */
  mendIndexes(): void {
    const shortened = this.#mend(this.gone, withoutEntries, [...this.subIndexes]);
    for (const index of shortened) this.changes.note('inbox.entryGoes', { path: index });
    this.#mend(this.#back, withEntries, []);
  }

  /** Returns the indexes that it has changed. */
  #mend(notes: ReadonlyMap<string, FileChange>, mend: typeof withEntries, subIndexes: string[]): string[] {
    return [...groupBy(notes, ([file]) => folderOf(this.#catalogue, file))].flatMap(([folder, some]) => {
      const others = subIndexes.filter((file) => path.dirname(file) === folder);
      return [...new Set([path.join(folder, INDEX_NAME), ...others])].flatMap((index) => {
        const text = this.#hashAt(index) === null ? undefined : this.changes.text(index);
        const mended = text === undefined ? text : mend(this.#catalogue, folder, text, new Map(some));
        if (mended === undefined || mended === text) return [];
        this.#put(index, mended);
        return index;
      });
    });
  }

  done(): Pick<Plan, 'operations' | 'notes' | 'intent'> {
    const { operations, notes } = this.changes.done();
    const real = operations.filter(({ path: file, expected }) => this.#hashes.get(file) !== expected);
    const withModes = real.map((each) => ({ ...each, mode: this.#modes.get(each.path) }));
    return { operations: withModes, notes, intent: puttingBack(real) };
  }
}

function reversalOf(catalogue: Catalogue, chosen: readonly Part[], notesOf: (hunk: Hunk) => string | undefined) {
  const { store } = catalogue;
  const files = chosen.map(({ change }) => change.path);
  store.touched(files, { quietly: true });
  const reversal = new Reversal(catalogue);
  const minorOf = minorHunks(store);
  const orderOf = ({ change }: Part): number =>
    historyOf(store, change.path)?.versions.findIndex(({ inbox }) => inbox?.id === change.id) ?? 0;
  // Newest first, so that each finds the text as it left it. Notes first, since an index line follows its note.
  const parts = joined(chosen).sort(
    (a, b) =>
      Number(isIndex(a.change)) - Number(isIndex(b.change)) || b.change.at - a.change.at || orderOf(b) - orderOf(a),
  );
  const isOfRemoved = (hunk: Hunk): boolean => reversal.isGone(notesOf(hunk));
  const plans = listPlans(store);
  for (const { change, hunks } of parts) {
    const carrier = carriedTo(catalogue, plans, { change, hunks: hunks.filter((hunk) => !isOfRemoved(hunk)) });
    if (carrier) throw refusal('inbox.carried', carrier);
    const subIndex = hunks.some(isOfRemoved) && carriedTo(catalogue, plans, { change, hunks });
    if (subIndex) reversal.subIndexes.add(subIndex);
    const wanted = hunks.filter((hunk) => !reversal.staying.has(notesOf(hunk) ?? ''));
    const minor = isPartlyKept(store, change) ? [] : minorOf({ change, hunks: wanted });
    if (wanted.length > 0) reversal.takeBack({ change, hunks: [...wanted, ...minor] }, isOfRemoved);
  }
  reversal.mendIndexes();
  return { ...reversal.done(), rejects: decisionsOn(store, parts) };
}

/** With `items`, whatever must go with the parts goes too. */
const reversalJob = job('reversal', async (workspace, parts: Part[], items?: Item[]) => {
  const all = items ? withCompanions(workspace.store.dataDir, items, parts) : { parts, isWider: false };
  const owners = new Map([...new Set(items?.map((item) => item.owners))].flatMap((each) => [...each]));
  const reversal = reversalOf(workspace, all.parts, (hunk) => owners.get(hunk)?.path);
  const notes: Message[] = [...(reversal.notes ?? []), ...(all.isWider ? [{ id: 'inbox.movedText' } as const] : [])];
  for (const source of reversal.operations.length > 0 ? await keptSourcesOf(workspace.store, all.parts) : [])
    notes.push({ id: 'inbox.lastCopy', values: { name: path.basename(source) } });
  return { ...reversal, notes };
});

const reverse = (workspace: Workspace, parts: Part[], items?: Item[]) =>
  reversalJob(workspace, { texts: textsIn(workspace.store.dataDir, parts) }, parts, items);

/** Rejects items of the inbox, or single hunks of them. */
export const reject = planner({
  input: z.object({ ids: idsInput }),
  async plan({ ids }, workspace) {
    const { items, parts } = await chooseParts(workspace, ids);
    const start = workspace.options.cwd;
    const named = parts.length === 1 ? parts[0]?.change : items[0];
    const projects = items.flatMap((item) => item.projects);
    return {
      title: { id: 'inbox.rejectTitle', values: { count: items.length, name: path.basename(named?.path ?? '') } },
      project: projects.find((project) => workspace.disk.contains(project, start)) ?? projects[0],
      ...(await reverse(workspace, parts, items)),
    };
  },
});

/** Takes back any one change of the timeline, which names it by its file, time and text. */
export const takeBackVersion = planner({
  input: z.object({ path: pathInput, at: z.number(), hash: z.string().nullable().default(null) }),
  async plan({ path: file, at, hash }, workspace) {
    const { store } = workspace;
    const history = historyOf(store, file);
    const version = history?.versions.findLast((each) => each.at === at && each.hash === hash);
    if (!history || !version) throw new Refusal(404, 'error.unknownFile', { path: file });
    if (!hasKnownStart(store, history, version)) throw refusal('inbox.noEarlierText', file);
    const change = await withHunks(store.dataDir, outlineOf(history, version), workspace.pool);
    return {
      title: { id: 'inbox.takeBackTitle', values: { name: path.basename(file) } },
      project: history.projects[0],
      ...(await reverse(workspace, [whole(change)])),
    };
  },
});
