// The plans that take changes back and leave every later edit in place.

import path from 'node:path';
import * as z from 'zod';
import { groupBy } from '../base/group-by';
import { hashOf } from '../base/hash';
import { pathInput } from '../base/inputs';
import { Refusal } from '../base/refusal';
import { removeLinks } from '../document/edit/entries';
import { MemoryDocument } from '../document/model';
import { ChangeSet } from '../edits/steps/change-set';
import { presentPath } from '../history/moves';
import { historyOf } from '../history/versions';
import type { Message } from '../i18n/message';
import { INDEX_NAME } from '../loader/index-cut';
import { type Plan, planner } from '../plans/plan';
import { linkResolver } from '../projects/link-targets';
import { requireObject } from '../store/objects';
import type { Workspace } from '../workspace/workspace';
import { chooseParts, decisionsOn, isPartlyKept, minorHunks } from './choose';
import { type FileChange, isIndex, outlineOf, type Part, withHunks } from './file-change';
import type { Hunk } from './hunks';
import { folderOf } from './items';
import { takeBack } from './take-back';

export const idsInput = z.array(z.string().min(1).max(64)).min(1).max(100_000);

/** A plan in the making. Each step sees the files as the steps before it left them. */
class Reversal {
  readonly changes: ChangeSet;
  /** New notes that stay for the sake of later edits, and so keep their index lines. */
  readonly staying = new Set<string>();
  readonly #workspace: Workspace;
  readonly #hashes = new Map<string, string | null>();
  readonly #modes = new Map<string, number | undefined>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.changes = new ChangeSet(workspace.disk);
  }

  /** Where a change's file is now. */
  #placeOf({ path: file, at, after }: FileChange): string {
    const { disk, store } = this.#workspace;
    // A file that this plan has brought back, or that is to come back, has no later place.
    const stays = after === null || this.#hashes.has(file) || disk.exists(file);
    const place = stays ? file : presentPath(this.#workspace, { path: file, since: at, hash: after });
    const real = disk.realPath(place);
    // A link that has since taken the file's place could lead anywhere.
    if (real !== place && !historyOf(store, real))
      throw new Refusal(403, 'refused.leadsOutside', { path: place, real });
    return place;
  }

  #hashAt(file: string): string | null {
    const content = this.#workspace.disk.read(file);
    const planned = this.#hashes.get(file);
    return planned !== undefined ? planned : typeof content === 'string' ? null : content.hash;
  }

  #put(file: string, content: string | Buffer | null): void {
    this.#hashes.set(file, content === null ? null : hashOf(content));
    if (content === null) this.changes.remove(file);
    // As text where that loses no byte, so that a further step can edit it.
    else this.changes.write(file, hashOf(String(content)) === hashOf(content) ? String(content) : content);
  }

  #textOf(change: FileChange, hash: string | null): string {
    const text = hash === null ? '' : String(requireObject(this.#workspace.store.dataDir, hash, change.path));
    if (hash !== null && hashOf(text) !== hash) throw new Refusal(409, 'locked.encoding', { path: change.path });
    return text;
  }

  /** Returns the hunks that cannot be taken back. */
  takeBack({ change, hunks }: Part, goesAnyway: (hunk: Hunk) => boolean): Hunk[] {
    const { before, after, kind } = change;
    const file = this.#placeOf(change);
    const hash = this.#hashAt(file);
    // On another branch the change is absent, and it is back with its own.
    const isGits = hash !== after && historyOf(this.#workspace.store, file)?.versions.at(-1)?.inbox?.git;
    const absent = (): Hunk[] => (isGits ? this.#stuck('inbox.otherBranch', file, hunks) : []);
    if (hash === before) return absent();
    if (hash === after && hunks.length === change.hunks.length) {
      if (kind === 'removed') this.#modes.set(file, change.mode);
      this.#put(file, before === null ? null : requireObject(this.#workspace.store.dataDir, before, file));
      return [];
    }
    const now = this.changes.text(file);
    if (now === undefined) return absent();
    if (kind === 'removed') return this.#stuck('inbox.existsAgain', file, hunks);
    const written = this.#textOf(change, after);
    if (kind === 'added' && !isIndex(change)) return this.#takeBackNew(file, written, hunks, now);
    const { text, stuck, mergedWords } = takeBack(this.#textOf(change, before), written, hunks, now, change.hunks);
    if (text === now && stuck.length === 0) return absent();
    if (text !== now) this.#put(file, kind === 'added' && !text.trim() ? null : text);
    if (mergedWords) this.changes.note('inbox.mergedWords', { path: file });
    return this.#stuck(
      'inbox.rewritten',
      file,
      stuck.filter((hunk) => !goesAnyway(hunk)),
    );
  }

  #stuck(why: Message['id'], file: string, hunks: Hunk[]): Hunk[] {
    if (hunks.length > 0) this.changes.note(why, { path: file });
    return hunks;
  }

  /** A new file that was edited since loses its first lines. It stays, with its frontmatter, if others remain. */
  #takeBackNew(file: string, written: string, hunks: Hunk[], now: string): Hunk[] {
    const { lines } = new MemoryDocument(written);
    const firstWords = lines.findIndex(({ kind }) => kind !== 'frontmatter' && kind !== 'blank');
    const body = hunks.map((hunk) => ({
      ...hunk,
      added: hunk.added.filter((line) => firstWords >= 0 && line > firstWords),
    }));
    const { text } = takeBack('', written, body, now);
    if (!text.slice(new MemoryDocument(text).bodyStart).trim()) this.#put(file, null);
    else {
      this.staying.add(file);
      if (text === now) return this.#stuck('inbox.rewritten', file, hunks);
      this.#put(file, text);
      this.changes.note('inbox.staysForLater', { path: file });
    }
    return [];
  }

  /** An entry that was reworded, moved or kept since would otherwise lead nowhere. */
  dropEntries(folder: string, notes: readonly string[]): void {
    const { disk, machine } = this.#workspace;
    const index = path.join(folder, INDEX_NAME);
    const text = this.#hashAt(index) === null ? undefined : this.changes.text(index);
    const gone = new Set(notes.map((note) => disk.relative(folder, note)));
    const names = [...new Set([...disk.list(folder), ...gone])].map((name) => ({ name }));
    const find = linkResolver(disk, folder, machine.home, names);
    const without =
      text &&
      removeLinks(text, (reference) => {
        const note = find(reference, INDEX_NAME);
        return note && (gone.has(note.name) ? 'gone' : 'live');
      });
    if (without !== text) this.#put(index, without ?? null);
  }

  /** The files that the plan removes so far. */
  removed(): string[] {
    return [...this.#hashes].flatMap(([file, hash]) => (hash === null ? file : []));
  }

  done(): Pick<Plan, 'operations' | 'notes'> {
    const { operations, notes } = this.changes.done();
    const real = operations.filter(({ path: file, expected }) => this.#hashes.get(file) !== expected);
    return { operations: real.map((each) => ({ ...each, mode: this.#modes.get(each.path) })), notes };
  }
}

function reversalOf(workspace: Workspace, chosen: readonly Part[], notesOf: (hunk: Hunk) => string | undefined) {
  const { store } = workspace;
  workspace.touched(
    chosen.map(({ change }) => change.path),
    { quietly: true },
  );
  const reversal = new Reversal(workspace);
  const minorOf = minorHunks(store);
  const orderOf = ({ change }: Part): number =>
    historyOf(store, change.path)?.versions.findIndex(({ inbox }) => inbox?.id === change.id) ?? 0;
  // Newest first, so that each finds the text as it left it. Notes first, since an index line follows its note.
  const parts = chosen.toSorted(
    (a, b) =>
      Number(isIndex(a.change)) - Number(isIndex(b.change)) || b.change.at - a.change.at || orderOf(b) - orderOf(a),
  );
  const [settled, blocked] = [[] as Part[], new Set<string | undefined>()];
  const isOfRemoved = (hunk: Hunk): boolean => reversal.removed().includes(notesOf(hunk) ?? '');
  for (const { change, hunks: all } of parts) {
    const hunks = all.filter((hunk) => !isIndex(change) || !blocked.has(notesOf(hunk)));
    const wanted = hunks.filter((hunk) => !isIndex(change) || !reversal.staying.has(notesOf(hunk) ?? ''));
    const minor = isPartlyKept(store, change) ? [] : minorOf({ change, hunks: wanted });
    const stuck = new Set(
      wanted.length > 0 ? reversal.takeBack({ change, hunks: [...wanted, ...minor] }, isOfRemoved) : [],
    );
    if (stuck.size > 0 && change.kind !== 'changed') blocked.add(change.path);
    settled.push({ change, hunks: hunks.filter((hunk) => !stuck.has(hunk)) });
  }
  const gone = reversal.removed().filter((file) => !isIndex({ path: file }));
  for (const [folder, notes] of groupBy(gone, (file) => folderOf(workspace, file))) reversal.dropEntries(folder, notes);
  return {
    ...reversal.done(),
    rejects: decisionsOn(
      store,
      settled.filter(({ hunks }) => hunks.length > 0),
    ),
  };
}

/** Where nothing can be taken back, the first reason is the answer. */
function refusingIfStuck(plan: Plan): Plan {
  const [why] = plan.notes ?? [];
  if (plan.operations.length === 0 && why) throw new Refusal(409, why.id, why.values);
  return plan;
}

/** Rejects items of the inbox, or single hunks of them. */
export const reject = planner({
  input: z.object({ ids: idsInput }),
  async plan({ ids }, workspace) {
    const { items, parts } = await chooseParts(workspace, ids);
    const notes = new Map(
      items.flatMap((item) => item.parts.flatMap(({ hunks }) => hunks.map((hunk) => [hunk, item.path] as const))),
    );
    const start = workspace.options.cwd;
    const projects = items.flatMap((item) => item.projects);
    return refusingIfStuck({
      title: { id: 'inbox.rejectTitle', values: { count: items.length, name: path.basename(items[0]?.path ?? '') } },
      project: projects.find((project) => workspace.disk.contains(project, start)) ?? projects[0],
      ...reversalOf(workspace, parts, (hunk) => notes.get(hunk)),
    });
  },
});

/** Takes back any one change of the timeline, which names it by its file, time and text. */
export const takeBackVersion = planner({
  input: z.object({ path: pathInput, at: z.number(), hash: z.string().nullable().default(null) }),
  plan({ path: file, at, hash }, workspace) {
    const { store } = workspace;
    const history = historyOf(store, file);
    const version = history?.versions.findLast((each) => each.at === at && each.hash === hash && each.by !== 'first');
    if (!history || !version) throw new Refusal(404, 'error.unknownFile', { path: file });
    const change = withHunks(store.dataDir, outlineOf(history, version));
    return refusingIfStuck({
      title: { id: 'inbox.takeBackTitle', values: { name: path.basename(file) } },
      project: history.projects[0],
      ...reversalOf(workspace, [{ change, hunks: change.hunks }], () => undefined),
    });
  },
});
