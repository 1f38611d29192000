import type { Marks } from '../projects/identity/identity';
import { readOrigin } from '../projects/identity/read-origin';
import type { Environment } from '../store/environment';
import { IDENTITIES } from '../store/identities';

/** What the project in a folder can be recognised by. It starts no program. */
export function marksOf({ probe, machine, store }: Environment, root: string): Marks {
  const { firstCommit, pairedWith } = store.read(IDENTITIES).projects[root] ?? {};
  return { ...probe.memo(`origin\0${root}`, () => readOrigin(probe, machine, root)), firstCommit, pairedWith };
}
