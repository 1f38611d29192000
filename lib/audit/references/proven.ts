import { groupBy } from '../../base/group-by';
import { type Mention, mentionsOf, toolsOf } from '../../document/claims/mentions';
import { type Pending, pendingKey, pendingOf } from '../../document/claims/pending';
import { isInRecord, saysGone } from '../../document/claims/stance';
import { isStatedAsTrue } from '../../document/claims/value-stance';
import { type StatedValue, statedValuesOf, valueKey } from '../../document/claims/values';
import { referencesOf } from '../../document/parse';
import { type Evidence, mentionKey, type Proof, type ValueProof } from '../../evidence/references/types';
import type { Message } from '../../i18n/message';
import type { ProjectFacts, TextFile } from '../rule';

export const proofOf = ({ references }: ProjectFacts, file: TextFile, mention: Mention): Proof | undefined =>
  references.proofs[file.realPath]?.[mentionKey(mention)];

/** A dead link in an index has its own rule. */
export const isIndexLink = ({ role, content }: TextFile, { line, written }: Mention): boolean =>
  role === 'index' &&
  referencesOf(content).some((each) => each.style === 'link' && each.line === line && each.target === written);

/** Whether a line counts on the thing being there: it neither says that it is gone, nor tells of a past day. */
export const reliesOn = ({ content }: Pick<TextFile, 'content'>, mention: Mention): boolean =>
  !saysGone(content, mention) && !isInRecord(content, mention);

/** The mentions in a file of what is proven gone, whatever their lines say of it. */
export function provenMentions(facts: ProjectFacts, file: TextFile): { mention: Mention; proof: Proof }[] {
  const proofs = facts.references.proofs[file.realPath];
  if (!proofs) return [];
  const tools = Object.keys(proofs).some((key) => key.startsWith('tool ')) ? toolsOf(file.content) : [];
  const proven = [...mentionsOf(file.content), ...tools].flatMap((mention) => {
    const proof = proofOf(facts, file, mention);
    return proof ? { mention, proof } : [];
  });
  // One word can be read in several ways, as `cart.total` and as `total`. The surest and then the shortest counts.
  const weightOf = ({ mention, proof }: (typeof proven)[number]): number =>
    (proof.isDoubtful ? 1000 : 0) + mention.written.length;
  return [...groupBy(proven, ({ mention }) => mention.line).values()].flatMap((onLine) => {
    const ranked = onLine.toSorted((a, b) => weightOf(a) - weightOf(b));
    const overlap = (a: Mention, b: Mention): boolean => a.start < b.end && b.start < a.end;
    return onLine.filter((each) => ranked.find(({ mention }) => overlap(mention, each.mention)) === each);
  });
}

export interface ProvenValue {
  value: StatedValue;
  proof: ValueProof;
}

/** The values that a file states as true, and that are proven to have changed. */
export function provenValues({ references }: ProjectFacts, file: TextFile): ProvenValue[] {
  const proofs = references.values[file.realPath];
  if (!proofs) return [];
  return statedValuesOf(file.content).flatMap((value) => {
    const proof = proofs[valueKey(value)];
    return proof && isStatedAsTrue(file.content, value) ? { value, proof } : [];
  });
}

/** What a file says is still to come, and is proven to have come. */
export function provenPending({ references }: ProjectFacts, file: TextFile): (Pending & { evidence: Evidence })[] {
  const proofs = references.statuses[file.realPath];
  if (!proofs) return [];
  return pendingOf(file.content).flatMap((pending) => {
    const evidence = proofs[pendingKey(pending)];
    return evidence ? { ...pending, evidence } : [];
  });
}

/** A proof in a sentence. */
export function messageOf({ evidence: { commit, date, was, now }, isOutside }: Proof): Message {
  const values = { was, now: now ?? '', commit: commit?.slice(0, 7) ?? '', date: date.slice(0, 10) };
  const inGit = commit ? (now ? 'renamed' : 'found') : now ? 'renamedUncommitted' : 'removedUncommitted';
  return { id: `rules.outdated-reference.${isOutside ? 'outside' : inGit}`, values };
}
