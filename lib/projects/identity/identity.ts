import { fold } from '../../base/fold';
import { hashOf } from '../../base/hash';
import type { Origin } from './read-origin';

/** All by which a project can be recognised in another place. */
export interface Marks extends Origin {
  firstCommit?: string;
  /** The id of the identity that the user gave it. */
  pairedWith?: string;
}

/** What a project is known by, wherever it lies. */
export interface Identity {
  /** The same on every machine: `github.com/acme/shop`, `commit:ID`, `folder:PATH` or `name:NAME`. */
  id: string;
  by: 'origin' | 'first-commit' | 'pairing';
}

/** A pairing goes first, since it is how people overrule the rest. A drive's path differs between machines, so it goes last. */
export function identityFrom({ pairedWith, origin, firstCommit, originFolder }: Marks): Identity | undefined {
  if (pairedWith) return { id: pairedWith, by: 'pairing' };
  if (origin) return { id: origin, by: 'origin' };
  if (firstCommit) return { id: `commit:${firstCommit}`, by: 'first-commit' };
  return originFolder ? { id: `folder:${originFolder}`, by: 'origin' } : undefined;
}

/** The id for a name that the user chose. Projects that are given the same name are one. */
export const idOfName = (name: string): string => `name:${fold(name).trim().replace(/\s+/g, ' ')}`;

/** An id as people read it. */
export const labelOf = (id: string): string =>
  id.replace(/^commit:(\w{12})\w*$/, '$1').replace(/^(?:name|folder):/, '');

/**
 * A folder name for an identity, such as `acme-shop-1f0c22ab`. It depends on the id alone, is valid on every file
 * system, and no two differ only by letter case or Unicode form.
 */
export function folderNameOf(id: string): string {
  if (/^commit:\w+$/.test(id)) return `repository-${labelOf(id)}`;
  const names = labelOf(id).split(/[\\/]/).slice(-2).join('-');
  const words = fold(names).match(/[\p{L}\p{N}]+/gu) ?? ['project'];
  return `${[...words.join('-')].slice(0, 48).join('')}-${hashOf(id).slice(0, 8)}`;
}
