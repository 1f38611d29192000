import { isAside } from '../../base/file-roles';
import { groupBy } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { parentOf } from '../../base/slash-paths';
import { isLowerBound } from '../../document/claims/value-stance';
import type { StatedValue } from '../../document/claims/values';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { type Anchor, type Reading, readAll, type Subject } from './anchor';
import { readBindings } from './bindings';
import { isManifest, isSecondary, OWN, plainName, type Versioned, versionsIn } from './manifests';
import type { Snapshot } from './snapshots';

const MAX_MANIFESTS = 400;

const VERSION = /^v?\d+(?:\.\d+){0,3}(?:-\w+\.?\d*)?$/;
const WORD_FOR_VERSION = new RegExp(String.raw`${EVERY_LANGUAGE.any('version')}[\s:：*|\`=]*$`, 'i');
/** Up to three words, and then only marks. */
const NAME_BEFORE = /((?:[\w@./-]+ ){0,2}[\w@./-]*[a-z\d])[\s:：*|`(@^~>=≥"']{1,12}$/i;
/** A number with these after it is an amount, or the start of a range. */
const NO_VERSION = /^(?:%|[a-z](?<!f)|[-–] ?\d|\/)/i;

const partsOf = (version: string): number[] => (/\d[\d.]*/.exec(version)?.[0] ?? '').split('.').map(Number);

/** Compares in the precision of the line. A part that the manifest leaves out is a zero. */
function compare(stated: string, { value }: Reading): number {
  const parts = partsOf(value);
  return Math.sign(partsOf(stated).reduce((order, part, at) => order || (parts[at] ?? 0) - part, 0));
}

function spell(stated: string, { value }: Reading): string {
  const [{ length }, parts] = [partsOf(stated), partsOf(value)];
  const version = length >= 3 && length >= parts.length ? value : parts.slice(0, length).join('.');
  return stated.startsWith('v') ? `v${version}` : version;
}

/** The names that a text may end in, the longest first. */
const namesEnding = (text: string): string[] =>
  (NAME_BEFORE.exec(text)?.[1]?.split(' ') ?? []).map((_, at, words) => words.slice(at).join(' '));

/** What the words before a version may call it. */
function namesBefore({ before, written, after }: StatedValue): string[] {
  // Rust's editions are years, and the word stands on either side.
  if (/^20\d\d$/.test(written) && /edition/i.test(before.slice(-12) + after.slice(0, 10))) return ['edition'];
  // "The next 15 minutes" is not about Next.js.
  const isPlain = /^\d+$/.test(written) && /(?:^|\s)[a-z]+ $/.test(before) && !WORD_FOR_VERSION.test(before);
  return isPlain ? [] : namesEnding(before.replace(WORD_FOR_VERSION, ' '));
}

/** Whether a line gives its version as the project's own: "Version: 1.2.0", "Current release (v1.2.0)". */
function isOwnVersion({ before, written, lineKind }: StatedValue): boolean {
  const label = EVERY_LANGUAGE.without('insignificant', before.split(/\|(?![\s*`]*$)|[.,;] /).at(-1) ?? '');
  const rest = EVERY_LANGUAGE.without('version', EVERY_LANGUAGE.without('ownVersion', label));
  // In a code block, it is that of a sample.
  return lineKind !== 'code' && written.includes('.') && rest !== label && !/[\p{L}\d]/u.test(rest);
}

/** Whether a version follows the name of one of the repository's own packages, as in "Shop Till Server v2.1". */
function followsName({ before }: StatedValue, packages: readonly string[]): boolean {
  const names = namesEnding(before.replace(/ (?:server|cli|app|plugin|framework|sdk)(?=\W+$)/i, ''));
  return names.some((name) => packages.includes(plainName(name)));
}

/** Those that speak for a folder: the nearest at or above it, or else all below it. */
function nearest(readings: readonly Versioned[], base: string, isOwn: boolean): Versioned[] {
  const primary = readings.filter(({ path }) => !isSecondary(path));
  const some = primary.length > 0 ? primary : readings;
  for (let folder = base; ; folder = parentOf(folder)) {
    const here = some.filter(({ path }) => parentOf(path) === folder);
    if (here.length > 0) return here;
    const below = some.filter(({ path }) => folder === '' || path.startsWith(`${folder}/`));
    if (below.length > 0 && (folder === base || folder === '')) return isOwn && below.length > 3 ? [] : below;
    if (folder === '') return [];
  }
}

function anchorOf(value: StatedValue, key: string, read: Anchor['read']): Anchor {
  const { written } = value;
  return {
    kind: 'version',
    key,
    read,
    agrees: (reading) => compare(written, reading) === 0 && reading.value.endsWith(/-.*/.exec(written)?.[0] ?? ''),
    spell: (now) => spell(written, now),
    // "18 or later" stays true of a library at 19, but not of a runtime that must now be 20.
    matters: (now) => !isLowerBound(value) || /^(?:node|python|go|rust|ruby|php|java|version)$/.test(plainName(now.id)),
  };
}

/** A version in a file that the line names, as in "`sw.js` v25". */
function inNamedFile({ value, files: [file] }: Subject): Anchor[] {
  const lead = value.before.replace(WORD_FOR_VERSION, '').replace(/[\s`*(:,|—-]+$/, '');
  if (!file || isManifest(file) || !/^v|\.\d+\./.test(value.written)) return [];
  if (!lead.endsWith(value.paths[0]?.written ?? '')) return [];
  const read = async (snapshot: Snapshot): Promise<Reading[]> =>
    (await readBindings(snapshot, [file], /[-_'"]v\d|\d\.\d+\.\d/g)).flatMap((binding) => {
      const version = /(?:^|[-_])v(\d+(?:\.\d+)*)$|^(\d+\.\d+\.\d+)$/.exec(binding.value);
      return version ? { ...binding, value: version[1] ?? binding.value } : [];
    });
  return [{ ...anchorOf(value, file, read), isGuess: true }];
}

/** The versions in all manifests, under each name that they go by. */
const versionsByName = perObject(async (now: Snapshot) => {
  const manifests = now.filesIn('').filter(isManifest);
  const paths = manifests.sort((a, b) => Number(isAside(a)) - Number(isAside(b)) || a.length - b.length);
  const readings = await readAll(now, paths.slice(0, MAX_MANIFESTS), versionsIn);
  const named = readings.flatMap((reading) => [...new Set(reading.names)].map((name) => ({ name, reading })));
  return groupBy(named, ({ name }) => name);
});

export async function versionAnchors(subject: Subject): Promise<Anchor[]> {
  const { value, base, files, folders } = subject;
  if (value.kind !== 'number' || !VERSION.test(value.written) || NO_VERSION.test(value.after)) return [];
  const byName = await versionsByName(subject.now);
  const other = namesBefore(value).find((each) => plainName(each) !== OWN && byName.has(plainName(each)));
  const mayBeOwn = value.written.includes('.') && !subject.source.isNote;
  const packages = (byName.get(OWN) ?? []).flatMap(({ reading }) => reading.ofPackage ?? []);
  const isSaidOwn = isOwnVersion(value) || (mayBeOwn && !other && followsName(value, packages));
  const isOwn = isSaidOwn || !other;
  if (isOwn && !isSaidOwn && !mayBeOwn) return inNamedFile(subject);
  const key = isSaidOwn ? OWN : (other ?? OWN);
  const name = plainName(key);
  const all = (byName.get(name) ?? []).map(({ reading }) => reading);
  const own = all.filter(({ path }) => !isAside(path, base));
  const named = all.filter(({ path }) => files.includes(path) || parentOf(path) === folders[0]);
  const paths = [...new Set((named.length > 0 ? named : nearest(own, base, isOwn)).map(({ path }) => path))];
  const read = async (snapshot: Snapshot): Promise<Reading[]> =>
    (await readAll(snapshot, paths, versionsIn)).filter(({ names }) => names.includes(name));
  const isPast = (reading: Reading): boolean => value.lineKind !== 'code' && compare(value.written, reading) > 0;
  const anchor = anchorOf(value, key, read);
  // "Caching (v2.1)" names the release that brought it, unless its owner raises it with each one.
  if (isOwn && !isSaidOwn) return [...inNamedFile(subject), { ...anchor, needsUpkeep: true }];
  return [{ ...anchor, isPast }, ...inNamedFile(subject)];
}
