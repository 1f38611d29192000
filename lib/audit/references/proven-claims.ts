import { type Pending, pendingKey, pendingOf } from '../../document/claims/pending';
import { isStatedAsTrue } from '../../document/claims/value-stance';
import { type StatedValue, statedValuesOf, valueKey } from '../../document/claims/values';
import type { Evidence, ValueProof } from '../../evidence/references/types';
import type { ProjectFacts, TextFile } from '../rule';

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
