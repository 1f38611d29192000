import type { ProofsByFile, References } from './types';

type Move = readonly [from: string, to: string];

/** What git has said of some files, said also of those that their text goes to. Paths are real ones. */
export function carriedAlong(references: References, moves: readonly Move[]): References {
  const carry = <T>(known: ProofsByFile<T>): ProofsByFile<T> => {
    const all = { ...known };
    for (const [from, to] of moves) if (known[from]) all[to] = { ...known[from], ...all[to] };
    return all;
  };
  const { proofs, values, statuses } = references;
  return { ...references, proofs: carry(proofs), values: carry(values), statuses: carry(statuses) };
}
