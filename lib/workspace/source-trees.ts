import { isDeepStrictEqual } from 'node:util';
import { NO_TREE, type SourceTree, walkSourceTree } from '../projects/source-tree';
import { Cell } from '../system/disk/memo';

/** Source trees are not watched. Each is walked once, and again on request. */
export class SourceTrees {
  readonly #home: string;
  readonly #isTree: (root: string) => boolean;
  readonly #trees = new Map<string, { cell: Cell<SourceTree>; walked?: Promise<boolean> }>();

  constructor(home: string, isTree: (root: string) => boolean) {
    this.#isTree = isTree;
    this.#home = home;
  }

  /** The last walk's result. A memo that reads it follows later walks. */
  get(root: string): SourceTree {
    return this.#slot(root).cell.get();
  }

  async load(root: string): Promise<void> {
    await (this.#slot(root).walked ?? this.walk(root));
  }

  /** Takes a walk that was made elsewhere. */
  adopt(root: string, tree: SourceTree): void {
    this.#trees.set(root, { cell: new Cell(tree), walked: Promise.resolve(false) });
  }

  /** Walks again, and returns whether the tree changed. */
  walk(root: string): Promise<boolean> {
    const slot = this.#slot(root);
    const found = this.#isTree(root) ? walkSourceTree(root, this.#home) : Promise.resolve(NO_TREE);
    const walking = found.then((tree) => {
      const changed = !isDeepStrictEqual(tree, slot.cell.peek());
      if (changed) slot.cell.set(tree);
      return changed;
    });
    slot.walked ??= walking;
    return walking;
  }

  #slot(root: string) {
    const slot = this.#trees.get(root) ?? { cell: new Cell(NO_TREE), walked: undefined };
    this.#trees.set(root, slot);
    return slot;
  }
}
