import { checkReferences, claimsOf } from '../../evidence/references/check-references';
import { type Claim, mentionKey, NO_REFERENCES, type References } from '../../evidence/references/types';
import { type Checkout, openCheckout } from '../../evidence/repository/checkout';
import type { Workspace } from '../../workspace/workspace';
import { sourcesOf } from '../references/sources';
import type { Facts } from '../rule';

async function claimsIn(workspace: Workspace, facts: Facts): Promise<Claim[]> {
  return facts.config.rulesOff.includes('outdated-reference') ? [] : claimsOf(sourcesOf(workspace, facts));
}

function check(dataDir: string, { machine, survey }: Facts, checkout: Checkout, claims: Claim[]): Promise<References> {
  // A submodule is left out, as CI often does not have it.
  const checkouts = [checkout];
  return checkReferences({ dataDir, home: machine.home, project: `${survey.project.path}\0change`, checkouts, claims });
}

/** What git proves of the mentions as they are now. */
export async function proofsAfter(
  dataDir: string,
  workspace: Workspace,
  facts: Facts,
  head: Checkout,
): Promise<References> {
  const claims = await claimsIn(workspace, facts);
  return claims.length > 0 ? check(dataDir, facts, head, claims) : NO_REFERENCES;
}

/**
 * What git proved at the base. Only a mention that is proven outdated now can excuse a finding, so only those are
 * asked about. Most changes have none, and then the base's files are not searched at all.
 */
export async function proofsBefore(
  dataDir: string,
  workspace: Workspace,
  facts: Facts,
  { head, base, after }: { head: Checkout; base: string; after: References },
): Promise<References> {
  const proven = new Set(Object.values(after.proofs).flatMap(Object.keys));
  const claims = (await claimsIn(workspace, facts)).filter(({ mention }) => proven.has(mentionKey(mention)));
  const checkout = claims.length > 0 ? await openCheckout(head.root, { commit: base }) : undefined;
  if (!checkout) return { ...after, proofs: {} };
  // The disk gives an unchanged file faster than git does.
  const files = new Map(checkout.files);
  for (const [name, file] of head.files) if (files.get(name)?.version === file.version) files.set(name, file);
  return { ...after, proofs: (await check(dataDir, facts, { ...checkout, files }, claims)).proofs };
}
