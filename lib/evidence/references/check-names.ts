import { isAside } from '../../base/file-roles';
import { groupBy } from '../../base/group-by';
import { isAdvisedAgainst } from '../../document/claims/stance';
import type { Checking } from './claim-dates';
import { CODE_NAMES, spellingsOf } from './code-names';
import type { GoneName } from './gone-names';
import { toolNames } from './packages';
import { below } from './readings';
import type { Repository } from './repository';
import { manifestOf, scriptNames } from './scripts';
import type { Claim, Proof, Proven, Written } from './types';
import { isLoose, type Vocabulary } from './vocabulary';

const partOfCode = (id: string, isIn: (path: string) => boolean): Vocabulary => ({
  ...CODE_NAMES,
  id,
  reads: (path) => CODE_NAMES.reads(path) && isIn(path),
});
const PRODUCT = partOfCode('product', (path) => !isAside(path));
const ASIDE = partOfCode('aside', isAside);

const nameOf = ({ mention: { kind, written } }: Claim): string => (kind === 'tool' ? written.toLowerCase() : written);

/** The claims whose name none of the repositories has, in any of its spellings. */
async function absentFrom(
  repositories: readonly Repository[],
  vocabulary: Vocabulary,
  claims: readonly Claim[],
  spell = (claim: Claim): string[] => [nameOf(claim), ...spellingsOf(nameOf(claim))],
): Promise<Claim[]> {
  let absent = [...claims];
  for (const repository of repositories) {
    const found = await repository.having(vocabulary, new Set(absent.flatMap(spell)));
    absent = absent.filter((claim) => !spell(claim).some((name) => found.has(name)));
  }
  return absent;
}

/** The package that a claim's file instructs for. Empty for the whole repository. */
const folderOf = ({ source }: Claim, { checkout: { root } }: Repository): string =>
  (source.isLocal && below(root, source.bases[0] ?? root)) || '';

/** When this many files all stop using something, the project has given it up. */
const WIDESPREAD = 3;

/** The less firmly the code had a name, the more plainly the line must have meant it. */
function weighed({ source, mention }: Claim, gone: GoneName): Proof | undefined {
  const { evidence, firmness, isLate, spread = 1 } = gone;
  // Notes quote other programs' members as often as the project's own.
  if (isLoose(firmness) && source.isNote) return undefined;
  // The code may have stopped using it because the line says so, or just have no use for it now.
  if (isLoose(firmness) && isAdvisedAgainst(source.content, mention)) return undefined;
  const isMember = /[.:]/.test(mention.written);
  if (firmness === 'use' && !evidence.now && !isMember) return undefined;
  const isMeant =
    !mention.isGuess || evidence.now !== undefined || (!source.isNote && /[A-Z]_[A-Z]|\w-\w/.test(mention.written));
  const isSure = {
    declaration: true,
    key: isMeant,
    string: isMeant,
    // A member may live on where one caller has turned to another.
    use: !isMember || spread >= WIDESPREAD,
  }[firmness];
  return { evidence, replacement: evidence.now, isDoubtful: isLate || !isSure || undefined };
}

async function proveGone({ repositories, dateOf }: Checking, vocabulary: Vocabulary, absent: readonly Claim[]) {
  if (absent.length === 0) return [];
  const dates = await Promise.all(absent.map(dateOf));
  const ask = (repository: Repository) => {
    const names = absent.map((claim, at) => ({
      name: nameOf(claim),
      written: dates[at] as Written,
      guessedIn: claim.mention.isGuess && folderOf(claim, repository).replace(/.$/, '$&/'),
    }));
    return repository.goneNames(vocabulary, names);
  };
  return (await Promise.all(repositories.map(ask))).flatMap((answers) =>
    absent.flatMap((claim, at): Proven[] => {
      const proof = answers[at] && weighed(claim, answers[at]);
      return proof ? [[claim, proof]] : [];
    }),
  );
}

/** A package's own memory file speaks of that package's scripts, unless the command says otherwise. */
function scriptsFor(claim: Claim, repository: Repository): Vocabulary {
  const { tool = '', goesElsewhere } = claim.mention.command ?? {};
  return scriptNames(manifestOf(tool), goesElsewhere ? '' : folderOf(claim, repository));
}

type ListFor = (claim: Claim, repository: Repository) => Vocabulary;

/** Checks names that each package lists for itself. */
async function checkListed(checking: Checking, claims: readonly Claim[], listFor: ListFor) {
  const searches = checking.repositories.flatMap((repository) => {
    const groups = [...groupBy(claims, (claim) => listFor(claim, repository).id).values()];
    return groups.map((some) => ({ repository, vocabulary: listFor(some[0], repository), some }));
  });
  const absent = new Set(claims);
  for (const { repository, vocabulary, some } of searches) {
    const left = new Set(await absentFrom([repository], vocabulary, some));
    for (const claim of some) if (!left.has(claim)) absent.delete(claim);
  }
  const proofs = searches.map(({ repository, vocabulary, some }) => {
    const asked = some.filter((claim) => absent.has(claim));
    return proveGone({ ...checking, repositories: [repository] }, vocabulary, asked);
  });
  return { absent: [...absent], proofs: (await Promise.all(proofs)).flat() };
}

const hasFileFor = (repositories: readonly Repository[], claim: Claim): boolean =>
  repositories.some(({ present }) => present.standingFor(nameOf(claim)).length > 0);

/** A library is gone once a package's manifests have dropped it and its product has not even its word. */
async function checkTools(checking: Checking, claims: readonly Claim[]) {
  const { repositories } = checking;
  // In capitals, a word such as YAML means the format, and not the package that is called after it.
  const asked = claims.filter((claim) => /[a-z]/.test(claim.mention.written) && !hasFileFor(repositories, claim));
  const { proofs } = await checkListed(checking, asked, (...where) => toolNames(folderOf(...where)));
  const spell = (claim: Claim): string[] => [nameOf(claim), claim.mention.written, nameOf(claim).toUpperCase()];
  const proven = proofs.map(([claim]) => claim);
  const byFolder = groupBy(proven, (claim) => folderOf(claim, repositories[0] as Repository));
  const unused = [...byFolder].map(([folder, some]) => {
    const product = partOfCode(`tools in ${folder}`, (path) => path.startsWith(folder) && !isAside(path, folder));
    return absentFrom(repositories, product, some, spell);
  });
  const gone = new Set((await Promise.all(unused)).flat());
  return proofs.filter(([claim]) => gone.has(claim));
}

/** A component, a module or a route often has no other declaration than its file. */
async function proveFilesGone({ repositories, dateOf }: Checking, claims: readonly Claim[]) {
  const proofs: Proven[] = [];
  for (const repository of claims.length > 0 ? repositories : []) {
    const gone = await repository.gonePaths();
    for (const claim of claims) {
      const proof = await gone.proveNamed(nameOf(claim), () => dateOf(claim));
      if (proof && !(proof.isDoubtful && claim.mention.isGuess)) proofs.push([claim, proof]);
    }
  }
  return proofs;
}

async function checkCode(checking: Checking, claims: readonly Claim[]) {
  const { repositories } = checking;
  const notInProduct = await absentFrom(repositories, PRODUCT, claims);
  const nowhere = new Set(await absentFrom(repositories, ASIDE, notInProduct));
  const asked = notInProduct.filter((claim) => !hasFileFor(repositories, claim));
  const declared = (await proveGone(checking, CODE_NAMES, asked)).filter(
    ([claim, { evidence, isDoubtful }]) => nowhere.has(claim) || !(isDoubtful || isAside(evidence.path ?? '')),
  );
  const proven = new Set(declared.map(([claim]) => claim));
  const absent = asked.filter((claim) => nowhere.has(claim) || proven.has(claim));
  const unproven = absent.filter((claim) => !proven.has(claim));
  return { absent, proofs: [...declared, ...(await proveFilesGone(checking, unproven))] };
}

/** Proves which of the mentioned code names, scripts and tools are gone. One that any of the repositories has is there. */
export async function checkNames(checking: Checking, claims: readonly Claim[]) {
  const byKind = groupBy(claims, ({ mention }) => mention.kind);
  const names: readonly Claim[] = byKind.get('name') ?? [];
  const [code, scripts, tools] = await Promise.all([
    checkCode(checking, names),
    checkListed(checking, byKind.get('script') ?? [], scriptsFor),
    checkTools(checking, byKind.get('tool') ?? []),
  ]);
  const absent = new Set(code.absent.map(nameOf));
  return {
    present: [...new Set(names.map(nameOf))].filter((name) => !absent.has(name)).sort(),
    proofs: [...code.proofs, ...scripts.proofs, ...tools],
    // Whether something is absent that is plainly a name.
    isLacking: [...code.absent, ...scripts.absent].some(({ mention }) => !mention.isGuess),
  };
}
