import type { Content } from '../base/content';
import { fieldsOf } from '../document/parse';
import { findRepository } from '../loader/repository';
import type { MemoryFile } from '../projects/survey';
import type { Disk } from '../system/disk/disk';
import { Cell } from '../system/disk/memo';
import { type CommitDate, readCommitDates } from '../system/git/commit-dates';

/** Git's dates for the files that have none of their own. Each version of a file is asked about once. */
export class CommitDates {
  readonly #probe: Disk;
  readonly #cells = new WeakMap<Content, Cell<CommitDate | undefined>>();
  #asked = new WeakMap<Content, Promise<void>>();

  constructor(probe: Disk) {
    this.#probe = probe;
  }

  get({ content }: MemoryFile): CommitDate | undefined {
    return content && fieldsOf(content).modified === undefined ? this.#cell(content).get() : undefined;
  }

  async load(files: readonly MemoryFile[]): Promise<void> {
    const probe = this.#probe;
    const waiting = new Set<Promise<void> | undefined>();
    const byRoot = new Map<string, Map<string, Content>>();
    for (const { content, realPath } of files) {
      if (!content?.mtimeMs || fieldsOf(content).modified !== undefined) continue;
      waiting.add(this.#asked.get(content));
      if (this.#asked.has(content)) continue;
      const folder = probe.path.dirname(realPath);
      const root = probe.memo(`repository\0${folder}`, () => findRepository(probe, folder)?.root);
      if (root)
        byRoot.set(root, (byRoot.get(root) ?? new Map<string, Content>()).set(probe.relative(root, realPath), content));
    }
    for (const [root, contents] of byRoot) {
      const asking = readCommitDates(root, contents).then((dates) => {
        for (const [name, content] of contents) {
          if (this.#cell(content).peek() !== dates.get(name)) this.#cell(content).set(dates.get(name));
        }
      });
      for (const content of contents.values()) this.#asked.set(content, asking);
      waiting.add(asking);
    }
    await Promise.all(waiting);
  }

  /** Makes the next `load` ask again, since a commit changes no watched file. */
  forget(): void {
    this.#asked = new WeakMap();
  }

  #cell(content: Content): Cell<CommitDate | undefined> {
    const cell = this.#cells.get(content) ?? new Cell<CommitDate | undefined>(undefined);
    this.#cells.set(content, cell);
    return cell;
  }
}
