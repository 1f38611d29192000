import { inSlices } from '../base/slices';
import { secretValuesOf } from '../document/masked';
import { type KnownSecrets, NO_SECRETS } from '../document/secrets';
import type { MemoryFile, Survey } from '../projects/survey';

/**
 * Every secret that any project's files have held since Memoscope started. A value stays here once its label is gone,
 * since its repeats in other files and in old versions are as secret as before. Nothing of it is written to disk.
 */
export class SeenSecrets {
  #known = NO_SECRETS;
  /** By project, the files that have not been searched yet. */
  readonly #waiting = new Map<string, readonly MemoryFile[]>();

  add({ project, files }: Pick<Survey, 'project' | 'files'>): void {
    this.#waiting.set(project.path, files);
  }

  get(): KnownSecrets {
    const files = [...this.#waiting.values()].flat();
    this.#waiting.clear();
    this.#known = this.#known.with(files.flatMap(({ content }) => secretValuesOf(content)));
    return this.#known;
  }

  /** The same as `get`, but it lets requests in while it searches. */
  async load(): Promise<KnownSecrets> {
    await inSlices([...this.#waiting.values()].flat(), ({ content }) => secretValuesOf(content));
    return this.get();
  }
}
