import { basename } from 'node:path';
import { isAside, isSource } from '../../base/file-roles';
import { baseNameOf } from '../../base/slash-paths';
import { inSlices } from '../../base/slices';
import { ignoredAmong } from '../../system/git/files';
import { isBehindLink } from '../repository/checkout';
import type { Checking } from './claim-dates';
import { CODE_NAMES } from './code-names';
import { type PathReadings, rewritten, wholeOf } from './readings';
import type { Repository } from './repository';
import type { Claim, Evidence, Proven } from './types';
import type { Vocabulary } from './vocabulary';

const hasNamesake = ({ present }: Repository, { tail, isFolder }: PathReadings): boolean =>
  tail !== undefined && present.endingIn(tail, isFolder).length > 0;

const NAMED_FILES: Vocabulary = { ...CODE_NAMES, id: 'named files', reads: (path) => isSource(path) && !isAside(path) };

/**
 * Makes a hint of each deleted data file that the code still names, since the program may write it or be given it.
 * So it does of a file that is called as the repository is, whose name more likely means the product.
 */
async function doubtDataFiles(repository: Repository, proofs: readonly Proven[]): Promise<void> {
  const isDeletedData = ({ was, now }: Evidence): boolean => !now && /\.\w+$/.test(was) && !isSource(was);
  const deleted = proofs.filter(([, { evidence }]) => isDeletedData(evidence));
  const names = deleted.map(([, { evidence }]) => baseNameOf(evidence.was)).filter((name) => !name.endsWith('.md'));
  const named = await repository.having(NAMED_FILES, new Set(names));
  const product = basename(repository.checkout.root).toLowerCase();
  for (const [{ mention }, proof] of deleted)
    if (named.has(baseNameOf(proof.evidence.was)) || mention.written.toLowerCase() === product) proof.isDoubtful = true;
}

async function checkIn(repository: Repository, { home, dateOf }: Checking, claims: readonly Claim[]) {
  const { checkout } = repository;
  const { root } = checkout;
  const asked = claims
    .map((claim) => ({ claim, readings: repository.readingsOf(claim) }))
    .filter(({ readings }) => readings.exact.length > 0 || readings.tail);
  if (asked.length === 0) return { proofs: [], untracked: [] };
  const gone = await repository.gonePaths();
  const answers = await Promise.all(
    asked.map(async ({ claim, readings }) => {
      const proof = await gone.prove(readings, () => dateOf(claim));
      if (!proof && (claim.mention.isGuess || hasNamesake(repository, readings))) return [];
      const path = proof?.evidence.was ?? readings.exact[0];
      const isFolder = proof ? gone.isFolder(proof.evidence.was) : readings.isFolder;
      const isHidden = path !== undefined && isBehindLink(checkout, path);
      return { claim, proof, isHidden, name: path && !isHidden ? path + (isFolder ? '/' : '') : '' };
    }),
  ).then((all) => all.flat());
  const ignored = await ignoredAmong(root, [...new Set(answers.flatMap(({ name }) => name || []))]);
  const proofs: Proven[] = [];
  // Absent paths that git ignores, or that lie behind a link or in a submodule. Their owner may well have them.
  const untracked: string[] = [];
  for (const { claim, proof, isHidden, name } of answers) {
    if (isHidden || ignored.has(name)) untracked.push(claim.mention.written);
    else if (proof) proofs.push([claim, { ...proof, replacement: rewritten(root, claim, home, proof.evidence) }]);
  }
  await doubtDataFiles(repository, proofs);
  return { proofs, untracked };
}

/** A line of a tree tells nothing new if it went, or moved, with the folder above it. */
function withoutInner(proofs: readonly Proven[]): Proven[] {
  const asFolder = ({ source, mention }: Claim): string => `${source.path} ${wholeOf(mention).replace(/\/?$/, '/')}`;
  const folders = new Map(proofs.map(([claim, { evidence }]) => [asFolder(claim), evidence]));
  return proofs.filter(([{ source, mention }, { evidence }]) => {
    const above = mention.within && folders.get(`${source.path} ${mention.within}`);
    return !above || evidence.now !== (above.now && above.now + evidence.was.slice(above.was.length));
  });
}

/** Proves which of the mentioned files and folders are gone. */
export async function checkPaths(checking: Checking, claims: readonly Claim[]) {
  const { repositories } = checking;
  const misplaced: Claim[] = [];
  let isLacking = false;
  await inSlices(claims, (claim) => {
    const readings = repositories.map((each) => [each, each.readingsOf(claim)] as const);
    if (readings.some(([{ present }, { exact }]) => exact.some((path) => present.has(path)))) return;
    if (claim.source.hasBeside(claim.mention.written)) return;
    const hasLike = readings.filter((each) => hasNamesake(...each));
    // Only one repository's history can tell whether the path used to be whole.
    if (hasLike.length === 0 || readings.length === 1) misplaced.push(claim);
    isLacking ||= hasLike.length === 0 && !claim.mention.isGuess;
  });
  const outcomes = await Promise.all(repositories.map((each) => checkIn(each, checking, misplaced)));
  return {
    proofs: withoutInner(outcomes.flatMap(({ proofs }) => proofs)),
    untracked: [...new Set(outcomes.flatMap(({ untracked }) => untracked))],
    isLacking,
  };
}
