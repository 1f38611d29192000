import { isAside } from '../../base/file-roles';
import type { FileChange } from '../../system/git/commits';
import { type Checkout, isBehindLink, readPresent } from '../repository/checkout';
import type { Commit, RepositoryHistory, Version } from '../repository/history';
import { moveFollower } from './moves';
import { areAlike } from './new-name';
import { shownCode } from './shown-code';
import type { Evidence } from './types';
import { type Firmness, sourceText, type Vocabulary } from './vocabulary';

/** How many versions of a file one pass looks at. Four passes find the one among 65,000. */
const SAMPLES = 16;
/** How often a declaration is followed to another file or name. */
const MAX_HOPS = 5;
const MAX_FILES_A_COMMIT = 500;
const MAX_USERS_READ = 60;

export interface GoneName {
  evidence: Evidence;
  firmness: Firmness;
  /** Whether it was first declared some time after its line was written. */
  isLate?: boolean;
  /** How many files had it then. */
  spread?: number;
}

/** A repository's past, as far as one kind of name goes. */
export interface Past {
  checkout: Checkout;
  history: RepositoryHistory;
  vocabulary: Vocabulary;
}

/** A version and all later ones of its file, through renames, up to its removal. */
function lineageOf(history: RepositoryHistory, first: Version): Version[] {
  const lineage = [first];
  for (let [path, step] = [first.path, first.step + 1], isRenamed = true; isRenamed; ) {
    isRenamed = false;
    for (const version of history.versions.get(path) ?? []) {
      if (version.step < step) continue;
      if (version.to) [path, step, isRenamed] = [version.to, version.step, true];
      else lineage.push(version);
      if (!version.blob) break;
    }
  }
  return lineage;
}

/** Returns a function that follows a declaration through the history to the commit that took it away, and to its new name. */
export function nameFollower({ checkout, history, vocabulary }: Past) {
  const { blobs } = checkout;
  const moves = moveFollower(checkout, history);

  const textOf = async ({ blob }: Pick<Version, 'blob'>) => (blob ? blobs.ask(blob, sourceText) : '');

  async function presentText({ path, step }: Version): Promise<string | undefined> {
    const file = checkout.files.get((await moves.fileNow(path, step)) ?? '');
    return file ? readPresent(checkout, file, sourceText) : '';
  }

  function whichDeclare(name: string, versions: readonly Pick<Version, 'path' | 'blob'>[]) {
    const declares = (path: string) => (bytes: Buffer) =>
      bytes.includes(name) && Boolean(vocabulary.declares(sourceText(bytes), name, path));
    return Promise.all(versions.map(({ path, blob }) => (blob ? blobs.ask(blob, declares(path)) : false)));
  }

  /** The file's last version that declares the name, and the one after it if that is committed. */
  async function lastDeclaring(name: string, first: Version): Promise<[last: Version, next?: Version]> {
    const lineage = lineageOf(history, first);
    let [low, high] = [0, lineage.length];
    while (high - low > 1) {
      const stride = Math.ceil((high - low - 1) / SAMPLES);
      const places = Array.from({ length: Math.floor((high - low - 1) / stride) }, (_, at) => low + (at + 1) * stride);
      const samples = places.map((at) => lineage[at] as Version);
      const last = (await whichDeclare(name, samples)).lastIndexOf(true);
      [low, high] = [places[last] ?? low, places[last + 1] ?? high];
    }
    return [lineage[low] as Version, lineage[high]];
  }

  /** Another file to which a step's commit moved the declaration. */
  async function declaringAt(name: string, step: number): Promise<Version | undefined> {
    const changed = changedAt(step).slice(0, MAX_FILES_A_COMMIT);
    const change = changed[(await whichDeclare(name, changed)).indexOf(true)];
    return change && { ...change, step };
  }

  /** The name that a step's commit put in the old one's place where it was used, and the version that declares it. */
  async function renamedByUsers(name: string, step: number): Promise<readonly [string, Version] | undefined> {
    const changed = changedAt(step).slice(0, MAX_USERS_READ);
    const candidates = changed.map(async ({ path, from = path, blob }) => {
      const old = history.versionAt(from, step - 1)?.blob;
      const before = old && (await blobs.ask(old, (bytes) => (bytes.includes(name) ? sourceText(bytes) : '')));
      return (before && vocabulary.renamed(before, (await textOf({ blob })) ?? '', name, path)) || [];
    });
    const [renamed, another] = new Set((await Promise.all(candidates)).flat());
    const version = renamed && !another && areAlike(renamed, name, 1 / 3) && (await declaringAt(renamed, step));
    return version ? [renamed, version] : undefined;
  }

  function changedAt(step: number): FileChange[] {
    const changes = history.mainLine[step]?.changes ?? [];
    return changes.filter(({ path, blob }) => blob && vocabulary.reads(path) && !isAside(path));
  }

  /** For a merge, the commit on its branch that took the declaration out of the file. */
  async function madeBy(name: string, { step, path }: Version): Promise<Commit | undefined> {
    const edits = history
      .mergedAt(step)
      .flatMap((commit) =>
        commit.changes.filter((each) => each.path === path).map(({ blob }) => ({ commit, path, blob })),
      );
    const last = (await whichDeclare(name, edits)).lastIndexOf(true);
    return edits[last + 1]?.commit ?? history.mainLine[step];
  }

  /** `declared` is a version that declares `name`, which the present files lack. */
  return async function follow(name: string, declared: Version): Promise<GoneName | undefined> {
    let gone: GoneName | undefined;
    let [current, version] = [name, declared];
    const renamedTo = (now: string, text: string, path: string): GoneName | undefined => {
      const line = vocabulary.declares(text, now, path)?.line;
      const code = { was: gone?.evidence.code?.was, now: line && shownCode(line) };
      return gone && { ...gone, evidence: { ...gone.evidence, now, code } };
    };
    for (let hops = 0; hops < MAX_HOPS; hops++) {
      const [last, next] = await lastDeclaring(current, version);
      const { path } = last;
      const isNowLink = isBehindLink(checkout, path) && !checkout.files.get(path)?.contentIn;
      if (isNowLink || (next && moves.mayBeInSubmodule(next.step))) return gone;
      const moved = next && (await declaringAt(current, next.step));
      if (moved) {
        version = moved;
        continue;
      }
      const [before, after] = await Promise.all([textOf(last), next ? textOf(next) : presentText(last)]);
      if (before === undefined || after === undefined) return gone;
      if (vocabulary.declares(after, current, path)) return renamedTo(current, after, path);
      if (!gone) {
        const commit = next && (await madeBy(name, next));
        const { line, firmness = 'use' } = vocabulary.declares(before, name, path) ?? {};
        const code = { was: line && shownCode(line) };
        gone = { evidence: { ...history.dated(commit), was: name, path, code }, firmness };
      }
      const renamed = vocabulary.renamed(before, after, current, path);
      if (!next) return renamed ? renamedTo(renamed, after, path) : gone;
      const successor = renamed ? ([renamed, next] as const) : await renamedByUsers(current, next.step);
      if (!successor) return gone;
      [current, version] = successor;
    }
    return gone;
  };
}
