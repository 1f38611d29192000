import { BUILD } from '../base/build';
import { inSlices } from '../base/slices';
import { folderStamp, NO_TREE, type SourceTree, type Walk } from '../projects/source-tree';
import { CacheFile } from '../store/cache';
import { Cell } from '../system/disk/memo';

/** A tree with no more folders is walked as quickly as a kept one is checked. */
const FEW_FOLDERS = 20;

/** A thread is given the same tree with job after job. It keeps a large one, and so the indexes that were made of it. */
let lastLarge: { root: string; tree: SourceTree } | undefined;
const MANY_FILES = 10_000;

/** Source trees are not watched. Each is walked once, and again on request. */
export class SourceTrees {
  readonly #walker: (root: string) => Promise<Walk>;
  readonly #dataDir: string;
  readonly #isTree: (root: string) => boolean;
  readonly #trees = new Map<string, { cell: Cell<SourceTree>; walked?: Promise<unknown>; isLoaded: boolean }>();

  constructor(dataDir: string, isTree: (root: string) => boolean, walker: (root: string) => Promise<Walk>) {
    this.#isTree = isTree;
    this.#walker = walker;
    this.#dataDir = dataDir;
  }

  /** The last walk's result. A memo that reads it follows later walks. */
  get(root: string): SourceTree {
    return this.#slot(root).cell.get();
  }

  /** Whether the first walk has ended. */
  has(root: string): boolean {
    return this.#slot(root).isLoaded;
  }

  /** The first walk. An earlier run's will do while none of its folders has changed. */
  async load(root: string): Promise<void> {
    const slot = this.#slot(root);
    slot.walked ??= this.#take(root, async () => (await this.#kept(root)) ?? this.#walk(root));
    await slot.walked;
  }

  /** Takes a walk that was made elsewhere. */
  adopt(root: string, given: SourceTree): void {
    const tree = lastLarge?.root === root && lastLarge.tree.digest === given.digest ? lastLarge.tree : given;
    if (tree.count > MANY_FILES) lastLarge = { root, tree };
    this.#trees.set(root, { cell: new Cell(tree), walked: Promise.resolve(), isLoaded: true });
  }

  /** Walks again, and returns whether the tree changed. */
  walk(root: string): Promise<boolean> {
    const walking = this.#take(root, () => this.#walk(root));
    this.#slot(root).walked ??= walking;
    return walking;
  }

  async #take(root: string, find: () => Promise<SourceTree>): Promise<boolean> {
    const tree = this.#isTree(root) ? await find() : NO_TREE;
    const { cell } = Object.assign(this.#slot(root), { isLoaded: true });
    const changed = tree.digest !== cell.peek().digest;
    if (changed) cell.set(tree);
    return changed;
  }

  async #walk(root: string): Promise<SourceTree> {
    const walk = await this.#walker(root);
    if (walk.isSettled && walk.tree.complete && walk.folders.length > FEW_FOLDERS)
      this.#file(root).write({ ...walk, build: BUILD });
    return walk.tree;
  }

  async #kept(root: string): Promise<SourceTree | undefined> {
    const kept = this.#file(root).read();
    if (kept?.build !== BUILD) return undefined;
    let holds = true;
    await inSlices(kept.folders, ([folder, stamp]) => {
      holds &&= folderStamp(root + folder)?.stamp === stamp;
    });
    return holds ? kept.tree : undefined;
  }

  #file(root: string): CacheFile<Walk & { build: string }> {
    return new CacheFile(this.#dataDir, 'cache/trees', root);
  }

  #slot(root: string) {
    const slot = this.#trees.get(root) ?? { cell: new Cell(NO_TREE), walked: undefined, isLoaded: false };
    this.#trees.set(root, slot);
    return slot;
  }
}
