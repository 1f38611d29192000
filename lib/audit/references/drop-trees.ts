import { withoutTrees } from '../../document/edit/drop-tree';
import type { Repair } from '../repair';

/** The offer `drop` for findings in a drawn tree. Claude can list a folder, and the tree would only fall behind again. */
export function dropTrees({ file: { content }, findings, tools }: Repair<unknown>): void {
  const lines = findings.map(({ line }) => line);
  if (content) tools.edit((text) => withoutTrees({ ...content, text }, lines));
}
