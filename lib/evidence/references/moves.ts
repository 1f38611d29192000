import { groupBy } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { baseNameOf, stemOf } from '../../base/slash-paths';
import { blobIdOf } from '../../system/git/blobs';
import type { FileChange } from '../../system/git/commits';
import { type Checkout, type PresentFile, readPresent } from '../repository/checkout';
import type { Commit, RepositoryHistory, Version } from '../repository/history';

const MAX_RENAMES = 50;
const MAX_NEW_FILES = 2000;
/** A file keeps its job when it changes to another extension of its kind. */
const KINDS_OF_FILE = [/\.(?:[cm]?[jt]sx?)$/, /\.(?:ya?ml|json[c5]?|toml)$/, /\.(?:mdx?|rst)$/, /\.(?:s?css|less)$/];

const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** One commit may remove a folder of many thousand files, each of which is then looked for in it. */
const changesByStem = perObject(({ changes }: Commit) => groupBy(changes, ({ path }) => stemOf(path)));

/** Follows files through the renames of the history, and through those that are not committed yet. */
export function moveFollower(checkout: Checkout, history: RepositoryHistory) {
  let uncommitted: ReturnType<typeof newFiles> | undefined;

  /** The path that a removal's own commit gave the file. One of the same name or stem counts, however much it was edited. */
  function renamedTo({ path, to, step }: Version): string | undefined {
    if (to) return to;
    const name = baseNameOf(path);
    const commit = history.mainLine[step];
    const changes = (commit && changesByStem(commit).get(stemOf(path))) ?? [];
    const kind = KINDS_OF_FILE.find((extensions) => extensions.test(path));
    const isRetyped = (each: FileChange): boolean => each.path.replace(kind ?? '', '') === path.replace(kind ?? '', '');
    const retyped = kind && only(changes.filter((each) => each.isNew && !each.from && isRetyped(each)));
    if (retyped) return retyped.path;
    const alike = changes.filter(
      (each) => baseNameOf(each.path) === name && (each.blob ? each.isNew && !each.from : !each.to),
    );
    return alike.length === 2 && !/^(?:index|main|mod|page|route|readme|__init__)\./i.test(name)
      ? alike.find(({ blob }) => blob)?.path
      : undefined;
  }

  /** Whether a step's commit also added a submodule, to which it may have moved what it removed. */
  function mayBeInSubmodule(step: number): boolean {
    const changes = history.mainLine[step]?.changes ?? [];
    return changes.some(({ path, isNew }) => isNew && checkout.files.get(path)?.isRepository);
  }

  /** The present path of the file that was at `path` at a step. */
  async function fileNow(path: string, step: number): Promise<string | undefined> {
    let [name, from]: [string | undefined, number] = [path, step];
    for (let renames = 0; name !== undefined && renames < MAX_RENAMES; renames++) {
      const versions: readonly Version[] = history.versions.get(name) ?? [];
      const removal = versions.find((each) => each.step > from && !each.blob);
      if (!removal) return checkout.files.has(name) ? name : uncommittedPath(name, versions.at(-1)?.blob);
      [name, from] = [renamedTo(removal), removal.step];
    }
    return undefined;
  }

  /** The folder to which most of a folder's files went with their places in it unchanged. */
  async function folderNow(folder: string, files: readonly string[], step: number): Promise<string | undefined> {
    const votes = new Map<string, number>();
    for (const file of files) {
      const [now, rest] = [await fileNow(file, step), file.slice(folder.length)];
      const target = now?.endsWith(rest) && now.slice(0, -rest.length);
      if (target) votes.set(target, (votes.get(target) ?? 0) + 1);
    }
    return [...votes].find(([, count]) => count * 2 > files.length)?.[0];
  }

  async function uncommittedPath(path: string, blob?: string): Promise<string | undefined> {
    uncommitted ??= newFiles();
    const added = await uncommitted;
    const sameContent = added.filter((file) => file.blob === blob);
    const sameName = (file: { path: string }): boolean => baseNameOf(file.path) === baseNameOf(path);
    return (only(sameContent) ?? only(sameContent.filter(sameName)) ?? only(added.filter(sameName)))?.path;
  }

  function newFiles(): Promise<{ path: string; blob?: string }[]> {
    const { files, tip } = checkout;
    const added = [...files.values()].filter(({ path }) => !history.versionAt(path, history.lastStep));
    const idOf = (bytes: Buffer): string => blobIdOf(bytes, tip.id);
    const withBlob = async (file: PresentFile) => ({
      path: file.path,
      blob: file.version.includes(' ') ? await readPresent(checkout, file, idOf) : file.version,
    });
    return Promise.all(added.slice(0, MAX_NEW_FILES).map(withBlob));
  }

  return { renamedTo, mayBeInSubmodule, fileNow, folderNow };
}
