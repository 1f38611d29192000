import type { Content } from '../../base/content';
import { fold } from '../../base/fold';
import { Refusal } from '../../base/refusal';
import { remembered } from '../../base/remembered';
import type { Message } from '../../i18n/message';
import type { Operation, Plan } from '../../plans/plan';
import type { Disk } from '../../system/disk/disk';
import { bytesAt } from '../../system/files';
import type { Catalogue } from '../../workspace/catalogue';

/** What tells the age of a text that is written. */
type Dating = Pick<Operation, 'keepsDate' | 'movedFrom' | 'datesFrom'>;

/** Collects a plan's operations, one a file. Each step sees the text that the steps before it left. */
export class ChangeSet {
  readonly catalogue: Catalogue;
  readonly disk: Disk;
  /** The real paths of the memory folders that are given up, each with that of the one that takes its place. */
  readonly merges = new Map<string, string>();
  readonly #operations = new Map<string, Operation>();
  readonly #notes = new Map<string, Message>();
  readonly #namesIn = remembered((folder: string) => new Set(this.disk.list(folder).map(fold)));

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.disk = catalogue.disk;
  }

  /** A file's text as the plan leaves it so far, or undefined for no file. Refuses what cannot be edited as text. */
  text(path: string): string | undefined {
    const planned = this.#operations.get(path)?.content;
    if (planned === null) return undefined;
    if (typeof planned === 'string') return planned;
    const content = this.#content(path);
    if (planned || (content && content.encoding !== 'utf-8')) throw new Refusal(409, 'locked.encoding', { path });
    return content?.text;
  }

  write(path: string, content: string | Uint8Array, more: Dating = {}): void {
    const earlier = this.#operations.get(path);
    // The text of a link that has been moved lies in its target, which other places may use too.
    if (earlier?.link !== undefined) return;
    const keepsDate = more.keepsDate && (!earlier || earlier.keepsDate || earlier.movedFrom !== undefined);
    // On macOS and Windows, a file's new name finds the old file if only the letter case differs.
    const isNew = (more.movedFrom ?? earlier?.movedFrom) !== undefined;
    const expected = isNew ? null : (this.#content(path)?.hash ?? null);
    this.#operations.set(path, { ...earlier, ...more, keepsDate, path, expected, content });
    this.#namesBeside(path).add(fold(this.disk.path.basename(path)));
  }

  /** Changes a file's text. A missing file counts as empty, and is created only if `change` gives it text. */
  edit(path: string, change: (text: string) => string, more?: Pick<Operation, 'keepsDate'>): void {
    const before = this.text(path) ?? '';
    const after = change(before);
    if (after !== before) this.write(path, after, more);
  }

  create(path: string, text: string): void {
    if (this.isTaken(path)) throw new Refusal(409, 'refused.exists', { path });
    this.write(path, text);
  }

  remove(path: string): void {
    this.#operations.set(path, { path, expected: this.#content(path)?.hash ?? null, content: null });
  }

  isRemoved(path: string): boolean {
    return this.#operations.get(path)?.content === null;
  }

  /** Copies a file of any encoding. A link stays a link to the same file. The caller has made sure that `to` is free. */
  copy(from: string, to: string, more: Pick<Operation, 'movedFrom' | 'datesFrom'> = { datesFrom: from }): void {
    const content = this.#operations.get(from)?.content ?? this.#content(from);
    if (content === undefined) throw new Refusal(404, 'error.unknownFile', { path: from });
    if (typeof content === 'string' || content instanceof Uint8Array) this.write(to, content, more);
    else this.write(to, content.encoding === 'utf-8' ? content.text : (bytesAt(from) ?? ''), more);
    const { disk } = this;
    const own = disk.ownPath(from);
    const item = disk.volume.item(own);
    if (item.kind !== 'link') return;
    const [folder, newFolder] = [disk.path.dirname(own), disk.realPath(disk.path.dirname(to))];
    const isKept = folder === newFolder || disk.path.isAbsolute(item.target);
    const link = isKept ? item.target : disk.path.relative(newFolder, disk.path.resolve(folder, item.target));
    this.#operations.set(to, { ...(this.#operations.get(to) as Operation), link });
  }

  move(from: string, to: string): void {
    this.copy(from, to, { movedFrom: from });
    this.remove(from);
  }

  /** Names that differ only in letter case or in how Hangul is composed are one name on macOS and Windows. */
  isTaken(path: string): boolean {
    return this.#namesBeside(path).has(fold(this.disk.path.basename(path)));
  }

  /** `path`, or the first of `name-2.md`, `name-3.md`… that is free. */
  freePath(path: string): string {
    const { dir, name, ext } = this.disk.path.parse(path);
    let free = path;
    for (let count = 2; this.isTaken(free); count++) free = this.disk.path.join(dir, `${name}-${count}${ext}`);
    return free;
  }

  /** Takes `path`, or the first numbered form of it that is free, so that no later step chooses it. */
  reserve(path: string): string {
    const free = this.freePath(path);
    this.write(free, '');
    return free;
  }

  note(id: Message['id'], values?: Message['values']): void {
    this.#notes.set(JSON.stringify([id, values]), { id, values });
  }

  dropNote(id: Message['id']): void {
    for (const [key, note] of this.#notes) if (note.id === id) this.#notes.delete(key);
  }

  /** The part of a plan that has been collected: `{ title, project, ...changes.done() }`. */
  done(): { operations: Operation[]; notes: Message[] } & Pick<Plan, 'merges'> {
    const all = [...this.#operations.values()].filter((each) => each.content !== null || each.expected !== null);
    return {
      operations: all.map((each) => this.#withLinkFollowed(each, all)),
      notes: [...this.#notes.values()],
      ...(this.merges.size > 0 && { merges: [...this.merges] }),
    };
  }

  /** A link that moves together with its target leads to the target's new place. */
  #withLinkFollowed(operation: Operation, all: readonly Operation[]): Operation {
    if (operation.link === undefined) return operation;
    const { disk } = this;
    const folder = disk.realPath(disk.path.dirname(operation.path));
    const target = disk.path.resolve(folder, operation.link);
    const moved = all.find(({ movedFrom }) => movedFrom && disk.ownPath(movedFrom) === target);
    return moved
      ? { ...operation, link: disk.path.relative(folder, disk.ownPath(moved.path)), content: moved.content }
      : operation;
  }

  #content(path: string): Content | undefined {
    const content = this.disk.read(path);
    if (content === 'missing') return undefined;
    if (typeof content === 'string') throw new Refusal(409, 'locked.unreadable', { path });
    return content;
  }

  #namesBeside(path: string): Set<string> {
    return this.#namesIn(this.disk.path.dirname(path));
  }
}
