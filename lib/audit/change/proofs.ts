import { checkReferences } from '../../evidence/references/check-references';
import { type Claim, mentionKey, NO_REFERENCES, type References } from '../../evidence/references/types';
import { type Checkout, openCheckout } from '../../evidence/repository/checkout';
import type { Catalogue } from '../../workspace/catalogue';
import { hasQuestions, type Questions, questionsOf } from '../references/questions';
import type { ProjectFacts } from '../rule';

type Change = { dataDir: string; head: Checkout };

function check(dataDir: string, { machine, survey }: ProjectFacts, checkout: Checkout, asked: Questions) {
  const project = `${survey.project.path}\0change`;
  // A submodule is left out, as CI often does not have it.
  return checkReferences({ dataDir, home: machine.home, project, checkouts: [checkout], ...asked });
}

/** What git proves of the claims as they are now. */
export async function proofsAfter(catalogue: Catalogue, facts: ProjectFacts, { dataDir, head }: Change) {
  const asked = await questionsOf(catalogue, facts);
  return hasQuestions(asked) ? check(dataDir, facts, head, asked) : NO_REFERENCES;
}

/**
 * What git proved at the base. Only a claim that is proven outdated now can excuse a finding, so only those are
 * asked about. Most changes have none, and then the base's files are not searched at all.
 */
export async function proofsBefore(
  catalogue: Catalogue,
  facts: ProjectFacts,
  { dataDir, head, base, after }: Change & { base: string; after: References },
): Promise<References> {
  const proven = new Set(Object.values(after.proofs).flatMap(Object.keys));
  const { claims, sources } = await questionsOf(catalogue, facts);
  const isProven = ({ mention }: Claim): boolean => proven.has(mentionKey(mention));
  // A file's other paths tell how one of them is meant, and what its lists hold.
  const atFault = new Set([
    ...claims.filter(isProven).map(({ source }) => source.path),
    ...Object.keys(after.omissions),
  ]);
  const matters = (claim: Claim): boolean =>
    isProven(claim) || (claim.mention.kind === 'path' && atFault.has(claim.source.path));
  const hasProvenStatements = Object.keys({ ...after.values, ...after.statuses }).length > 0;
  const asked = { claims: claims.filter(matters), sources: hasProvenStatements ? sources : [] };
  const checkout = hasQuestions(asked) ? await openCheckout(head.root, { commit: base }) : undefined;
  if (!checkout) return { ...after, proofs: {}, omissions: {}, values: {}, statuses: {} };
  // The disk gives an unchanged file faster than git does.
  const files = new Map(checkout.files);
  for (const [name, file] of head.files) if (files.get(name)?.version === file.version) files.set(name, file);
  const { proofs, omissions, values, statuses } = await check(dataDir, facts, { ...checkout, files }, asked);
  return { ...after, proofs, omissions, values, statuses };
}
