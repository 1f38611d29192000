import { groupBy } from '../../base/group-by';
import type { ProofsByFile } from './types';

/** The `known` proofs and those `found`. Of several for one key in one file, the first counts. */
export function proofsByFile<T>(
  found: readonly (readonly [path: string, key: string, proof: T])[],
  known: ProofsByFile<T> = {},
): ProofsByFile<T> {
  const proofs = { ...known };
  for (const [path, own] of groupBy(found, ([path]) => path))
    proofs[path] = { ...Object.fromEntries(own.reverse().map(([, key, proof]) => [key, proof])), ...known[path] };
  return proofs;
}
