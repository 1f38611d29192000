// A list that named all of a folder is taken for all of it, also after the folder has grown.
import { posix } from 'node:path';
import { groupBy } from '../../base/group-by';
import { type Listed, type Listing, listingsOf } from '../../document/claims/listings';
import type { Checking, DateOf } from './claim-dates';
import type { Repository } from './repository';
import type { Claim, Omission, Source } from './types';

const MIN_ENTRIES = 3;
/** Few lists name these, however whole they are meant to be. */
const TAKEN_FOR_GRANTED = /^(?:\.|__|index\.|mod\.rs|readme|claude\.|agents\.|licen[cs]e)|[._](?:test|spec)\.|\.meta$/i;

/** The names in a folder that holds some files. Those of folders end in a slash. */
function namesIn(folder: string, files: readonly string[]): string[] {
  const names = files.map((file) => /^[^/]+\/?/.exec(file.slice(folder.length))?.[0] ?? '');
  return [...new Set(names)].filter((name) => !TAKEN_FOR_GRANTED.test(name)).sort();
}

/** What some lines about one folder leave out. A list of folders alone leaves no file out, and the other way round. */
async function omissionOf(repository: Repository, folder: string, claims: readonly Claim[], dateOf: DateOf) {
  const { text } = (claims[0] as Claim).source.content;
  const listed = new Set(claims.map(({ mention }) => posix.basename(mention.written)));
  const isListed = (name: string): boolean => listed.has(posix.basename(name));
  const path = folder.slice(0, -1);
  const now = namesIn(folder, repository.present.filesIn(path));
  const kinds = new Set(now.filter(isListed).map((name) => name.endsWith('/')));
  const isLeftOut = (name: string): boolean => kinds.has(name.endsWith('/')) && !isListed(name);
  const missing = now.filter((name) => isLeftOut(name) && !text.includes(name));
  if (missing.length === 0 || listed.size < MIN_ENTRIES) return undefined;

  const history = await repository.history();
  const dates = await Promise.all(claims.map(dateOf));
  const steps = new Set(dates.map(({ commit, time }) => history.stepOf(commit) ?? history.stepAt(time)));
  const wholeAt = [...steps].find((step) => {
    const then = namesIn(folder, history.filesIn(path, step));
    return then.filter(isListed).length >= MIN_ENTRIES && !then.some(isLeftOut);
  });
  if (wholeAt === undefined) return undefined;
  const leftOut = history.everIn(path).filter((file) => missing.includes(namesIn(folder, [file])[0] ?? ''));
  return { missing, evidence: { ...history.dated(history.firstToAdd(leftOut, wholeAt)), was: folder || './' } };
}

const claimOf = (source: Source, entry: Listed): Claim => ({
  source,
  mention: { kind: 'path', ...entry, end: entry.start + entry.written.length },
});

async function omissionsIn(repository: Repository, source: Source, listing: Listing, dateOf: DateOf) {
  const { present } = repository;
  const placed = listing.entries.flatMap((entry) => {
    const claim = claimOf(source, entry);
    const { exact, tail = '' } = repository.readingsOf(claim);
    const alike = tail.includes('/') ? present.endingIn(tail) : [];
    const path = exact.find((each) => present.has(each)) ?? (alike.length === 1 ? alike[0] : undefined);
    return path === undefined ? [] : { claim, folder: path.slice(0, path.lastIndexOf('/') + 1) };
  });
  const folders = [...groupBy(placed, ({ folder }) => folder)].filter(([, some]) => some.length >= MIN_ENTRIES - 1);
  const found = folders.map(async ([folder, some]): Promise<Omission[]> => {
    const { within = '', written, line } = some[0].claim.mention;
    const lead = posix.dirname(within + written);
    const siblings = listing.entries.filter((each) => posix.dirname(each.within + each.written) === lead);
    const claims = siblings.map((entry) => claimOf(source, entry));
    const omission = await omissionOf(repository, folder, claims, dateOf);
    return omission ? [{ ...omission, line, block: listing.block }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** By the real path of a file, its trees and lists that were whole and no longer are. */
export async function checkLists({ repositories, dateOf }: Checking, sources: Iterable<Source>) {
  const found = [...sources].map(async (source) => {
    const listings = source.bases.length > 0 ? listingsOf(source.content).filter(({ isPartial }) => !isPartial) : [];
    const omissions = repositories.flatMap((repository) =>
      listings.map((listing) => omissionsIn(repository, source, listing, dateOf)),
    );
    return [source.path, (await Promise.all(omissions)).flat()] as const;
  });
  return Object.fromEntries((await Promise.all(found)).filter(([, omissions]) => omissions.length > 0));
}
