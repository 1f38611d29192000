// From a path as a line writes it to paths in a repository, and back.
import path from 'node:path';
import type { Claim, Evidence } from './types';

/** The ways to read a mention as a path in one repository. */
export interface PathReadings {
  /** Whole paths, the likeliest first. */
  exact: string[];
  /** The end of a path, where the mention may be one. */
  tail?: string;
  /** Whether `exact[0]` lies in a part of the repository that has its own memory file, and the mention is in that. */
  isLocal?: boolean;
  /** Whether it is written with a slash at its end. */
  isFolder?: boolean;
  /** Whether a file of its name in another folder will not do. */
  isExact?: boolean;
}

/** What may stand before a path in a repository: steps up or down, or an import alias. */
const LEAD = /^(?:(?:\.{1,2}|[@~])?\/)+|^\$/;

const slashed = (written: string): string => written.replaceAll('\\', '/');
const plain = (written: string): string => slashed(written).replace(/\/$/, '').normalize('NFC');

/** A path with the folders that a tree draws it in. */
export const wholeOf = ({ within = '', written }: Claim['mention']): string => within + written;

/** TypeScript imports a file by the name that it has once it is compiled. */
const COMPILED = /(?<=^@\/.*)\.js$/;

export const tailOf = (written: string): string => plain(written).replace(COMPILED, '').replace(LEAD, '');

/** `place` relative to `root`, if it lies below it. Both are normalized. */
export function below(root: string, place: string): string | undefined {
  if (place.startsWith(root + path.sep)) return slashed(place.slice(root.length + 1)) || undefined;
  const relative = slashed(path.relative(root, place));
  return relative === '' || /^\.\.(?:\/|$)/.test(relative) || path.isAbsolute(relative) ? undefined : relative;
}

/** The absolute paths that a mention may stand for. */
export function pathsMeantBy({ source, mention }: Claim, home: string): string[] {
  const written = plain(wholeOf(mention));
  if (written.startsWith('~/')) return [path.join(home, written.slice(2))];
  return path.isAbsolute(written) ? [path.normalize(written)] : source.bases.map((base) => path.join(base, written));
}

export function readingsIn(root: string, claim: Claim, home: string): PathReadings {
  const { source, mention } = claim;
  const exact = pathsMeantBy(claim, home).flatMap((place) => below(root, place) ?? []);
  const written = wholeOf(mention);
  const isAnchored = /^~?\//.test(written);
  // `/docs/setup.md` is written for the repository's root as often as for the machine's. `/users` is a route.
  const isRooted = /^\/.*\.\w+$|^\/.+\/.+\/$|^~\/[^.].*\//.test(written) && exact.length === 0;
  const leaves = written.startsWith('../') && exact.length === 0 && source.isLocal;
  const hasTail = source.bases.length > 0 && !leaves && (!isAnchored || isRooted);
  return {
    exact,
    tail: hasTail ? tailOf(written) : undefined,
    isLocal: source.isLocal && !isAnchored,
    isFolder: written.endsWith('/'),
    isExact: mention.isExact,
  };
}

/** The new path in the manner of the old mention: as short, from the same folder, with or without its extension. */
export function rewritten(root: string, claim: Claim, home: string, { was, now }: Evidence): string | undefined {
  if (now === undefined) return undefined;
  const written = wholeOf(claim.mention);
  const tail = tailOf(written);
  const hasExtension = path.posix.basename(was).normalize('NFC') === path.posix.basename(tail);
  const [old, next] = [was, now].map((each) => (hasExtension ? each : each.replace(/\.\w+$/, ''))) as [string, string];
  const shared = Math.min(tail.split('/').length, old.split('/').length);
  const startOf = (whole: string): string => [...whole.split('/').slice(0, -shared), ''].join('/');
  const [leftOut, lead] = [startOf(old), startOf(plain(written))];
  const { bases } = claim.source;
  const from = bases[pathsMeantBy(claim, home).findIndex((place) => below(root, place) === old)];
  const whole = slashed(path.relative(from ?? bases.at(-1) ?? root, path.join(root, next)));
  const text =
    (next.startsWith(leftOut) ? lead + next.slice(leftOut.length) : whole) +
    (written.endsWith('/') ? '/' : (COMPILED.exec(written)?.[0] ?? ''));
  const { within = '' } = claim.mention;
  // A line of a tree cannot say that its file has left the folder above it.
  if (!text.startsWith(within)) return undefined;
  const own = (written.startsWith('$') && text.startsWith('lib/') ? '$' : '') + text.slice(within.length);
  return written.includes('\\') ? own.replaceAll('/', '\\') : own;
}
